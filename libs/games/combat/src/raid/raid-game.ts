import { createStep, type LiveEvent, type LiveGame } from '@teneffus/engine';
import { result, type RaidResult } from './result';
import { apply, controls, copy, deadline, start } from './rules';
import type { RaidSetup } from './setup';
import type { RaidEvent, RaidIntent, RaidState } from './state';
import { view, type RaidBoardView, type RaidPupilView } from './view';

export interface RaidTypes {
  setup: RaidSetup;
  state: RaidState;
  intent: RaidIntent;
  event: RaidEvent & LiveEvent;
  view: RaidBoardView | RaidPupilView;
  result: RaidResult;
}

export const raidGame: LiveGame<RaidTypes> = {
  id: 'class-raid',
  rulesVersion: 1,
  // Two large classes. The board shows every child by name, and has no room for more.
  maxPlayers: 80,
  start,
  step: createStep({ copy, deadline, apply }),
  deadline,
  controls,
  view,
  result,
};
