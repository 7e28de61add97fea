import type { CombatEvent } from '@teneffus/games/combat';
import type { Language } from '@teneffus/questions';
import { EFFECT_EMOJI } from '../ability-line';
import { writeAmount } from '../points';

/** A number or a few words that float up from a fighter. */
export interface Callout {
  over: 'hero' | 'foe';
  tone: 'hit' | 'hurt' | 'heal' | 'note';
  text: string;
}

type Translate = (key: string, values: Record<string, unknown>) => string;

export function calloutsFor(event: CombatEvent, language: Language, translate: Translate): Callout[] {
  const amount = (hundredths: number) => writeAmount(hundredths, language);
  switch (event.type) {
    case 'hit':
      return event.damage > 0 ? [{ over: 'foe', tone: 'hit', text: `−${amount(event.damage)}` }] : [];
    case 'struck':
      return [{ over: 'hero', tone: 'hurt', text: `−${amount(event.damage)}` }];
    case 'ability': {
      const { effect } = event;
      const words = translate(`battle.fired.${effect}`, {
        amount: effect === 'drain' ? event.amount : amount(event.amount),
      });
      const over = effect === 'regen' || effect === 'evade' ? 'foe' : 'hero';
      return [{ over, tone: 'note', text: `${EFFECT_EMOJI[effect]} ${words}` }];
    }
    case 'fell':
      return [
        { over: 'foe', tone: 'note', text: `⭐ ${translate('battle.pointsWon', { points: event.points })}` },
        ...(event.healed > 0 ? [{ over: 'hero', tone: 'heal', text: `+${amount(event.healed)}` } as const] : []),
      ];
    default:
      return [];
  }
}
