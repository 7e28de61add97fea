import { provideAppInitializer, provideBrowserGlobalErrorListeners, signal } from '@angular/core';
import type { ApplicationConfig } from '@angular/core';
import { provideRouter, withHashLocation, type LoadChildrenCallback } from '@angular/router';
import { provideStore } from '@ngrx/store';
import { randomSeed } from '@teneffus/client';
import { OpenApi, PracticeSets } from '@teneffus/client/saving';
import type { OneFile, OneFileGame } from '@teneffus/contracts';
import { drawQuestions } from '@teneffus/questions';
import { provideI18n } from '@teneffus/ui/i18n';
import { PICTURE_URL } from '@teneffus/ui/questions';
import { ONE_FILE } from '../app/one-file';
import { SHELL_TEXTS } from '../app/texts';
import { FileApi } from './file-api';
import { followLanguage } from './follow-language';

const MOST_BATTLE_QUESTIONS = 500;

const GAMES: Record<OneFileGame, LoadChildrenCallback> = {
  word: async () => (await import('../app/word/word.routes')).WORD_ROUTES,
  quiz: async () => (await import('../app/quiz/quiz.routes')).QUIZ_ROUTES,
  battle: async () => (await import('../app/battle/battle.routes')).BATTLE_ROUTES,
  candy: async () => (await import('../app/candy/candy.routes')).CANDY_ROUTES,
};

/** A campaign is stored with its set, so a large one is sampled at each opening, as the server does for a code. */
function withStorableSet(file: OneFile): OneFile {
  const { game, set } = file;
  if (game !== 'battle' || !set || set.questions.length <= MOST_BATTLE_QUESTIONS) return file;
  return { ...file, set: { ...set, questions: drawQuestions(set.questions, MOST_BATTLE_QUESTIONS, randomSeed()) } };
}

/** The player's own pages for one game, with the file's contents where the server would be. */
export function fileConfig(contents: OneFile): ApplicationConfig {
  const file = withStorableSet(contents);
  const routes = [
    { path: file.game, loadChildren: GAMES[file.game] },
    { path: '**', redirectTo: file.game },
  ];
  return {
    providers: [
      provideBrowserGlobalErrorListeners(),
      // A page from `file:` may change nothing of its address but the part after `#`.
      provideRouter(routes, withHashLocation()),
      provideStore(),
      provideI18n({ tr: () => SHELL_TEXTS.tr, en: () => SHELL_TEXTS.en }),
      provideAppInitializer(() => followLanguage(file)),
      { provide: ONE_FILE, useValue: file },
      { provide: OpenApi, useValue: new FileApi(file) },
      { provide: PracticeSets, useValue: { chosen: signal(file.set) } satisfies Pick<PracticeSets, 'chosen'> },
      { provide: PICTURE_URL, useValue: (id: string) => file.pictures[id] ?? '' },
    ],
  };
}
