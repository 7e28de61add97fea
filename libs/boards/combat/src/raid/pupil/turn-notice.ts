import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { TranslocoPipe } from '@jsverse/transloco';
import type { RaidPupilView } from '@teneffus/games/combat/raid';
import { typedKey } from '@teneffus/ui/number-pad';
import { map, startWith, switchMap, timer } from 'rxjs';

/** A tap that was meant for the question, just as its time ran out, is not one for this button. */
const UNTAPPABLE_MS = 500;
const SIGNS: Partial<Record<RaidPupilView['phase'], string>> = { entrance: '💪', fallen: '🎉', down: '💫' };

/** Stands in for her question: between enemies, when her time is up, and when she seems to have left. */
@Component({
  selector: 'tf-raid-turn-notice',
  imports: [TranslocoPipe],
  template: `
    @if (kind() === 'waiting') {
      <span aria-hidden="true">{{ signs[phase()] }}</span>
      <h2>{{ 'raid.wait.' + phase() | transloco }}</h2>
      @if (phase() !== 'fight') {
        <p>{{ (isFirstFight() && phase() === 'entrance' ? 'raid.how' : 'raid.wait.look') | transloco }}</p>
      }
    } @else {
      <span aria-hidden="true">{{ kind() === 'late' ? '⏰' : '👋' }}</span>
      <h2>{{ 'raid.' + kind() + '.title' | transloco }}</h2>
      <p>{{ 'raid.' + kind() + '.lead' | transloco }}</p>
      <button
        type="button"
        class="tf-button gold"
        [attr.data-testid]="kind()"
        [disabled]="!isReady()"
        (click)="pressed.emit()"
      >
        {{ 'raid.' + kind() + '.action' | transloco }}
      </button>
    }
  `,
  styles: `
    :host {
      display: grid;
      place-content: center;
      justify-items: center;
      gap: 0.7em;
      padding: 0.5em 1em;
      font-size: calc(max(17px, 1.7rem) * var(--tf-text-scale, 1));
      font-weight: 800;
      text-align: center;
    }
    span {
      font-size: max(72px, 8rem);
      line-height: 1;
      animation: tf-pop 400ms var(--tf-spring);
    }
    h2 {
      color: var(--tf-gold);
      font-size: 1.8em;
      font-weight: 900;
      line-height: 1.1;
    }
    button {
      min-height: max(64px, 6rem);
      font-size: 1.3em;
    }
  `,
  host: { role: 'status', '(document:keydown)': 'onKey($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TurnNotice {
  readonly kind = input.required<'waiting' | 'late' | 'resting'>();
  readonly phase = input.required<RaidPupilView['phase']>();
  readonly isFirstFight = input.required<boolean>();
  readonly pressed = output();

  protected readonly signs = SIGNS;
  protected readonly isReady = toSignal(
    toObservable(this.kind).pipe(
      switchMap((kind) =>
        timer(UNTAPPABLE_MS).pipe(
          map(() => kind !== 'waiting'),
          startWith(false),
        ),
      ),
    ),
    { initialValue: false },
  );

  protected onKey(event: KeyboardEvent): void {
    if (typedKey(event) === 'Enter' && !event.repeat && this.isReady()) this.pressed.emit();
  }
}
