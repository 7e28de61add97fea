import { ChangeDetectionStrategy, Component, computed, inject, input, untracked } from '@angular/core';
import { TranslocoService } from '@jsverse/transloco';
import { nameOf, type CombatEvent, type CombatView } from '@teneffus/games/combat';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { calloutsFor } from './arena/callouts';
import { wholePoints } from './points';

/** Tells a screen reader what the arena shows. The right answer is told by the question's panel. */
@Component({
  selector: 'tf-commentary',
  template: `
    <!-- Each turn is a new element, so that the same words are said again. -->
    @for (turn of [turn()]; track turn) {
      <p>{{ turn.text }}</p>
    }
  `,
  host: { class: 'tf-unseen', role: 'status', 'data-testid': 'spoken' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Commentary {
  readonly view = input.required<CombatView>();
  readonly events = input.required<readonly CombatEvent[] | undefined>();

  private readonly transloco = inject(TranslocoService);
  private readonly language = inject(LanguageChoice).current;

  protected readonly turn = computed(() => {
    const events = this.events() ?? [];
    return { text: untracked(() => events.flatMap((event) => this.tell(event)).join(' ')) };
  });

  private tell(event: CombatEvent): string[] {
    const { foe, player, combo, score, phase, summary } = this.view();
    const say = (key: string, values: object = {}) => [this.transloco.translate(`battle.spoken.${key}`, values)];
    switch (event.type) {
      case 'appeared':
        return foe ? say('appeared', { name: nameOf(foe, this.language()) }) : [];
      case 'hit':
        return say('hit', { combo, hp: wholePoints(foe?.health.left ?? 0) });
      case 'struck':
        return say(phase.kind === 'correction' && phase.given === null ? 'late' : 'wrong', {
          hp: wholePoints(player.left),
        });
      case 'ability':
        return calloutsFor(event, this.language(), (key, values) => this.transloco.translate(key, values)).map(
          ({ text }) => text,
        );
      case 'fell':
        return say('fell', { score });
      case 'checkpoint':
        return say('checkpoint', { layer: event.checkpoint.layer - 1 });
      case 'ended':
        return say('ended', { ...summary });
    }
  }
}
