import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Effect, Foe } from '@teneffus/games/combat';
import { LanguageChoice } from '@teneffus/ui/i18n';

export const EFFECT_EMOJI: Record<Effect, string> = {
  drain: '🌀',
  regen: '💚',
  reflect: '🌵',
  evade: '💨',
  stun: '💫',
};

/** An ability's name and, if asked, what it does. The line comes from the effect, so it is true whatever the table says. */
@Component({
  selector: 'tf-ability-line',
  imports: [TranslocoPipe],
  template: `
    <strong>{{ emoji[ability().effect] }} {{ ability().name[language()] }}</strong>
    @if (isExplained()) {
      <span>{{ 'battle.effect.' + ability().effect | transloco }}</span>
    }
  `,
  styles: ':host { display: grid; gap: 0.2em; overflow-wrap: anywhere } span { font-weight: 700 }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AbilityLine {
  readonly ability = input.required<NonNullable<Foe['ability']>>();
  readonly isExplained = input(false);

  protected readonly language = inject(LanguageChoice).current;
  protected readonly emoji = EFFECT_EMOJI;
}
