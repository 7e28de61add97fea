import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import type { DetailOf } from '@teneffus/contracts';
import { Figures } from '../prepare/figures';

@Component({
  selector: 'tf-battle-detail',
  imports: [Figures, MatButton, RouterLink, TranslocoPipe],
  template: `
    @let setup = game().setup;
    @if (game().result.asked > 0) {
      <tf-figures [figures]="figures()" />
    }
    <p>
      @for (skill of setup.skills; track skill) {
        <span class="tf-tag">{{ 'skill.' + skill | transloco }}</span>
      }
      @if (setup.set; as set) {
        <span class="tf-tag">{{ 'games.prepare.questionCount' | transloco: { count: set.questions.length } }}</span>
      }
      <span class="tf-tag"
        >{{ 'games.battle.pace' | transloco }}: {{ 'games.battle.paces.' + setup.pace | transloco }}</span
      >
    </p>
    @if (game().result.asked > 0 && game().classId; as classId) {
      <a matButton="tonal" [routerLink]="['/classes', classId, 'report']">{{ 'games.battle.report' | transloco }}</a>
    }
  `,
  styles: `
    :host {
      display: grid;
      gap: 12px;
    }
    p {
      display: flex;
      flex-wrap: wrap;
      gap: 6px;
    }
    a {
      justify-self: start;
    }
  `,
  host: { class: 'tf-card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BattleDetail {
  readonly game = input.required<DetailOf<'class-battle'>>();

  protected readonly figures = computed(() =>
    (['score', 'layer', 'asked', 'right'] as const).map((name) => ({
      label: `games.battle.figures.${name}`,
      value: this.game().result[name],
    })),
  );
}
