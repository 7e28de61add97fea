import { createStep, type Game } from '@teneffus/engine';
import { deadline, start } from '../rules';
import type { WordEvent } from '../state';
import { apply } from './rules';
import type { SoloIntent, SoloSetup, SoloState } from './state';
import { soloResult, soloView, type SoloResult, type SoloView } from './view';

export interface SoloTypes {
  setup: SoloSetup;
  state: SoloState;
  intent: SoloIntent;
  event: WordEvent;
  view: SoloView;
  result: SoloResult;
}

/** A browser keeps one run for each id, so a pupil's game never replaces a class's. */
export const soloWordGame: Game<SoloTypes> = {
  id: 'word-solo',
  rulesVersion: 1,
  start: (setup, seed) => ({ ...start(setup, seed), setup, written: '' }),
  step: createStep<SoloState, SoloIntent, WordEvent>({ copy: (state) => ({ ...state }), deadline, apply }),
  deadline,
  view: soloView,
  result: soloResult,
};
