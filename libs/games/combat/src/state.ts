import type { Answer, Answered, Asked, Ledger, QuestionRef, RandomState } from '@teneffus/engine';
import type { Checkpoint, CombatSetup, Foe } from './setup';
import type { Effect } from './table';

/** `proceed` leaves the map, an entrance or a correction. */
export type CombatIntent = Asked | Answered | { type: 'proceed' } | { type: 'retire' };

export type Ending = 'won' | 'defeated' | 'retired';

export type Phase =
  /** Before a layer. */
  | { kind: 'map' }
  /** A boss arrives, or an enemy with an ability that this run has not met. */
  | { kind: 'entrance' }
  /** The dealer's turn. */
  | { kind: 'dealing' }
  | { kind: 'question'; question: QuestionRef; askedAtMs: number; endsAtMs: number | null }
  /** The right answer stays up until she proceeds. `given` is null when the time ran out. */
  | { kind: 'correction'; question: QuestionRef; given: string | null }
  | { kind: 'fallen'; endsAtMs: number }
  | { kind: 'over'; ending: Ending };

export type CombatEvent =
  | { type: 'appeared'; isBoss: boolean }
  | { type: 'hit'; damage: number; combo: number }
  | { type: 'struck'; damage: number; comboLost: number }
  /** `amount` is combo for `drain`, and hundredths otherwise. */
  | { type: 'ability'; effect: Effect; amount: number }
  | { type: 'fell'; foe: Foe; points: number; healed: number }
  | { type: 'checkpoint'; checkpoint: Checkpoint }
  | { type: 'ended'; ending: Ending };

export interface CombatState {
  setup: CombatSetup;
  random: RandomState;
  nowMs: number;
  phase: Phase;
  /** The current layer's. */
  checkpoint: Checkpoint;
  /** The fight within the layer, from 0. */
  place: number;
  playerHp: number;
  foeHp: number;
  isFlawless: boolean;
  combo: number;
  bestCombo: number;
  points: number;
  abilitiesMet: readonly string[];
  answers: Ledger<Answer>;
}

/** The two sides, and the luck between them. */
export type Field = Pick<CombatState, 'setup' | 'random' | 'checkpoint' | 'place' | 'playerHp' | 'foeHp'>;

/** All that an exchange of blows reads and changes. */
export type Duel = Field & Pick<CombatState, 'combo' | 'bestCombo' | 'isFlawless'>;

export function foeOf({ setup, checkpoint, place }: Field): Foe {
  const foe = setup.foes[checkpoint.layer - 1]?.[place];
  if (!foe) throw new RangeError('The setup lacks an enemy');
  return foe;
}
