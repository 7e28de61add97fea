import type { Answered, Asked, CallOrder, Ledger, Result, Roll, RollIntent, Seat, TeamRoll } from '@teneffus/engine';
import type { Pace, PlaySet } from '@teneffus/questions';
import type { SkillId } from '@teneffus/questions/arithmetic';
import type { CombatSummary } from '../result';
import type { CombatSetup } from '../setup';
import type { CombatState } from '../state';
import type { CombatView } from '../view';

export interface ClassBattleSetup {
  combat: CombatSetup;
  /** The whole class is one team. */
  callOrder: CallOrder;
  /** At the start. */
  absent: Seat[];
  /** For the dealer, who asks from the set, or with none from the skills. */
  set: PlaySet | null;
  skills: SkillId[];
  pace: Pace;
}

/** `by` is the pupil at the board. It is left out when nobody on the list is present. */
export type Called = Asked & { by?: Seat };

/** `rally` gets the class up again after a defeat. */
export type ClassBattleIntent = Called | Answered | RollIntent | { type: 'proceed' | 'retire' | 'rally' };

export interface ClassBattleState {
  nowMs: number;
  combat: CombatState;
  roll: Roll;
  /** Who was at the board for each question. */
  called: Ledger<Seat | null>;
  rallies: number;
}

export interface ClassBattleView extends CombatView {
  roll: TeamRoll[];
  /** Who was asked the latest question. */
  atBoard: Seat | null;
  /** Out of HP, and waiting for a `rally`. */
  isDown: boolean;
}

export interface ClassBattleResult extends Result, Omit<CombatSummary, 'next'> {
  rallies: number;
  /** Each once, so that a later game can draw others. */
  questionIds: string[];
}
