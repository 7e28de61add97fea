import { ChangeDetectionStrategy, Component, effect, inject, signal } from '@angular/core';
import { ActivatedRoute, Router } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { CurrentPupil, HeldToken } from '@teneffus/client/pupil';
import type { Screen } from '@teneffus/contracts';
import { Icon } from '@teneffus/ui';
import { GradePicker } from '../../battle/grade-picker';
import { SkillChoice } from '../../battle/skill-choice';
import { SkillPicker } from '../../battle/skill-picker';
import { SetPicker } from '../../sets/set-picker';
import { HomeLink } from '../home-link';
import { gradeOf } from './grade-of';

const KEY = 'skills';

/** Free play: she picks a starter set, or for the battle her sums. */
@Component({
  selector: 'tf-choose-page',
  imports: [GradePicker, HomeLink, Icon, SetPicker, SkillPicker, TranslocoPipe],
  template: `
    <header>
      <tf-home-link />
      <h2>{{ 'shell.' + game + '.name' | transloco }}</h2>
      @if (game === 'battle') {
        <nav>
          @for (each of sources; track each) {
            <button type="button" class="tf-choice" [attr.aria-pressed]="source() === each" (click)="source.set(each)">
              {{ 'battleMenu.tab.' + each | transloco }}
            </button>
          }
        </nav>
      }
    </header>
    <div class="tf-panel">
      @if (source() === 'set') {
        <tf-set-picker [game]="game" [onlyNames]="true" [grade]="grade" (named)="play({ set: $event })" />
      } @else {
        <button type="button" class="tf-button gold" (click)="play({ skills: sums.skills().join() })">
          <tf-icon name="play" /> {{ 'me.toBattle' | transloco }}
        </button>
        <tf-skill-picker [choice]="sums" />
        <tf-grade-picker heading="me.otherGrade" [choice]="sums" />
      }
    </div>
  `,
  styles: `
    @use './section';

    @include section.subpage;

    nav {
      display: grid;
      flex: 1 1 22rem;
      grid-template-columns: 1fr 1fr;
      gap: 0.5rem;
    }
    .gold {
      min-height: max(var(--tf-target), 5.6rem);
      font-size: 1.45em;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ChoosePage {
  private readonly router = inject(Router);
  private readonly token = inject(HeldToken);

  protected readonly game = inject(ActivatedRoute).snapshot.data['game'] as Screen['game'];
  protected readonly grade = gradeOf(inject(CurrentPupil).session()?.className ?? '');
  protected readonly sums = new SkillChoice(this.token.recall(KEY), this.grade);
  protected readonly sources = ['arithmetic', 'set'] as const;
  protected readonly source = signal(this.game === 'battle' ? 'arithmetic' : 'set');

  constructor() {
    effect(() => this.token.remember(KEY, this.sums.toStored()));
  }

  protected play(questions: { set: string } | { skills: string }): void {
    void this.router.navigate(['/me/play'], { queryParams: { game: this.game, ...questions } });
  }
}
