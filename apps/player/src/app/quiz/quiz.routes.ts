import type { Routes } from '@angular/router';
import { QUIZ_BOARD_TEXTS } from '@teneffus/boards/quiz';
import { provideLocalRun } from '@teneffus/client/run';
import { quizGame } from '@teneffus/games/quiz';
import { provideTexts } from '@teneffus/ui/i18n';
import { QUESTION_TEXTS } from '@teneffus/ui/questions';
import { ROLL_TEXTS } from '../roll/texts';
import { SET_TEXTS } from '../sets/texts';
import { QuizPage } from './quiz-page';
import { QUIZ_MENU_TEXTS } from './texts';

export const QUIZ_ROUTES: Routes = [
  {
    path: '',
    component: QuizPage,
    providers: [
      provideLocalRun(quizGame),
      [QUIZ_BOARD_TEXTS, QUIZ_MENU_TEXTS, QUESTION_TEXTS, ROLL_TEXTS, SET_TEXTS].map((texts) => provideTexts(texts)),
    ],
  },
];
