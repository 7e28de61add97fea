import { createStep, type Game } from '@teneffus/engine';
import { result, type CombatResult } from './result';
import { apply, deadline, start } from './rules';
import type { CombatSetup } from './setup';
import type { CombatEvent, CombatIntent, CombatState } from './state';
import { view, type CombatView } from './view';

export interface CombatTypes {
  setup: CombatSetup;
  state: CombatState;
  intent: CombatIntent;
  event: CombatEvent;
  view: CombatView;
  result: CombatResult;
}

/** A run ends at its first defeat. The campaign goes on in a new run, from the result's `next`. */
export const combatGame: Game<CombatTypes> = {
  id: 'battle',
  rulesVersion: 1,
  start,
  step: createStep({ copy: (state: CombatState) => ({ ...state }), deadline, apply }),
  deadline,
  view,
  result,
};
