import { copyRoster, createStep, type LiveGame } from '@teneffus/engine';
import { result, type BuzzerResult } from './result';
import { apply, controls, deadline, start } from './rules';
import type { BuzzerEvent, BuzzerIntent, BuzzerSetup, BuzzerState } from './state';
import { view, type BuzzerView } from './view';

export interface BuzzerTypes {
  setup: BuzzerSetup;
  state: BuzzerState;
  intent: BuzzerIntent;
  event: BuzzerEvent;
  view: BuzzerView;
  result: BuzzerResult;
}

export const buzzerGame: LiveGame<BuzzerTypes> = {
  id: 'word-buzzer',
  rulesVersion: 2,
  // Answers are spoken, so everyone is in one hall.
  maxPlayers: 500,
  start,
  step: createStep<BuzzerState, BuzzerIntent, BuzzerEvent>({ copy: copyRoster, deadline, apply }),
  deadline,
  controls,
  view,
  result,
};
