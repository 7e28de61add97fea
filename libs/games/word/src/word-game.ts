import { createStep, type Game } from '@teneffus/engine';
import { result, type WordResult } from './result';
import { apply, deadline, start } from './rules';
import type { WordSetup } from './setup';
import type { WordEvent, WordIntent, WordState } from './state';
import { view, type WordView } from './view';

export interface WordTypes {
  setup: WordSetup;
  state: WordState;
  intent: WordIntent;
  event: WordEvent;
  view: WordView;
  result: WordResult;
}

export const wordGame: Game<WordTypes> = {
  id: 'word',
  rulesVersion: 1,
  start,
  step: createStep({ copy: (state: WordState) => ({ ...state }), deadline, apply }),
  deadline,
  view,
  result,
};
