import { createStep, type Game } from '@teneffus/engine';
import { result, type QuizResult } from './result';
import { apply, deadline, start } from './rules';
import type { QuizSetup } from './setup';
import type { QuizEvent, QuizIntent, QuizState } from './state';
import { view, type QuizView } from './view';

export interface QuizTypes {
  setup: QuizSetup;
  state: QuizState;
  intent: QuizIntent;
  event: QuizEvent;
  view: QuizView;
  result: QuizResult;
}

export const quizGame: Game<QuizTypes> = {
  id: 'quiz',
  rulesVersion: 1,
  start,
  step: createStep({ copy: (state: QuizState) => ({ ...state }), deadline, apply }),
  deadline,
  view,
  result,
};
