import { computed, inject, Injectable, linkedSignal, signal } from '@angular/core';
import { randomSeed } from '@teneffus/client';
import {
  countWordLengths,
  dealWords,
  DEFAULT_WORD_OPTIONS,
  noteSeen,
  planWords,
  proposeWordsPerTeam,
  wordCardOf,
} from '@teneffus/games/word';
import type { WordSetup } from '@teneffus/games/word';
import { DEFAULT_STARTER_SETS, starterQuestions, type StarterSet } from '@teneffus/games/word/starter';
import { skillOf } from '@teneffus/questions';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { TEAM_NAMES } from '@teneffus/ui/teams';

const LESSON_MINUTES = 40;

/** What a guest has chosen. It outlives a game, so that the next one starts from the same choices. */
@Injectable()
export class GuestChoices {
  private readonly language = inject(LanguageChoice).current;
  private readonly timesSeen = new Map<string, number>();

  readonly set = linkedSignal<StarterSet>(() => DEFAULT_STARTER_SETS[this.language()]);
  readonly teamCount = signal(DEFAULT_WORD_OPTIONS.teamCount);
  readonly order = signal(DEFAULT_WORD_OPTIONS.order);
  readonly gameSeconds = signal(DEFAULT_WORD_OPTIONS.gameSeconds);
  readonly guessSeconds = signal(DEFAULT_WORD_OPTIONS.guessSeconds);
  readonly peek = signal(true);
  readonly minutesLeft = signal(LESSON_MINUTES);
  readonly wordsPerTeam = linkedSignal(() => proposeWordsPerTeam(this.minutesLeft(), this.teamCount()));

  private readonly questions = computed(() => starterQuestions(this.set()));
  private readonly wordLengths = computed(() => countWordLengths(this.questions(), this.set().language));

  readonly plan = computed(() => planWords(this.wordLengths(), this.teamCount(), this.wordsPerTeam()));

  deal(): { setup: WordSetup; labels: { title: string; seatNames: string[] } } | null {
    const { key, language, title } = this.set();
    const cards = this.questions().map((question) =>
      wordCardOf({ ...question, revision: 1, skill: skillOf(question, key) }),
    );
    const options = {
      teamCount: this.teamCount(),
      wordsPerTeam: this.wordsPerTeam(),
      gameSeconds: this.gameSeconds(),
      guessSeconds: this.guessSeconds(),
      order: this.order(),
      peek: this.peek(),
    };
    const setup = dealWords({ language, cards, timesSeen: this.timesSeen }, options, randomSeed());
    if (!setup) return null;

    noteSeen(this.timesSeen, setup);
    return { setup, labels: { title, seatNames: TEAM_NAMES[this.language()].slice(0, options.teamCount) } };
  }
}
