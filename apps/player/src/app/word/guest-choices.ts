import { computed, inject, Injectable, linkedSignal, signal } from '@angular/core';
import { randomSeed } from '@teneffus/client';
import {
  countWordLengths,
  dealWords,
  DEFAULT_WORD_OPTIONS,
  noteSeen,
  planWords,
  proposeWordsPerTeam,
  WORD_LIMITS,
  wordCardOf,
} from '@teneffus/games/word';
import type { WordSetup } from '@teneffus/games/word';
import { DEFAULT_STARTER_SETS, starterQuestions, type StarterSet } from '@teneffus/games/word/starter';
import { skillOf, type PlaySet } from '@teneffus/questions';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { TEAM_NAMES } from '@teneffus/ui/teams';
import { ONE_FILE } from '../one-file';

const LESSON_MINUTES = 40;

function asDeck(set: StarterSet): Pick<PlaySet, 'title' | 'language' | 'questions'> {
  const questions = starterQuestions(set).map((question) => ({
    ...question,
    revision: 1,
    skill: skillOf(question, set.key),
  }));
  return { title: set.title, language: set.language, questions };
}

/** What a guest has chosen. It outlives a game, so that the next one starts from the same choices. */
@Injectable()
export class GuestChoices {
  private readonly language = inject(LanguageChoice).current;
  private readonly timesSeen = new Map<string, number>();

  /** A game in one file plays this, and no starter set. */
  readonly fileSet = inject(ONE_FILE)?.set ?? null;
  readonly set = linkedSignal<StarterSet>(() => DEFAULT_STARTER_SETS[this.language()]);
  private readonly deck = computed(() => this.fileSet ?? asDeck(this.set()));
  private readonly wordLengths = computed(() => countWordLengths(this.deck().questions, this.deck().language));

  /** Every team needs a word. */
  readonly teamLimits = computed(() => {
    const wordCount = Object.values(this.wordLengths()).reduce((total, count) => total + count, 0);
    return { ...WORD_LIMITS.teamCount, max: Math.min(WORD_LIMITS.teamCount.max, wordCount) };
  });
  readonly teamCount = signal(Math.min(DEFAULT_WORD_OPTIONS.teamCount, this.teamLimits().max));
  readonly order = signal(DEFAULT_WORD_OPTIONS.order);
  readonly gameSeconds = signal(DEFAULT_WORD_OPTIONS.gameSeconds);
  readonly guessSeconds = signal(DEFAULT_WORD_OPTIONS.guessSeconds);
  readonly peek = signal(true);
  readonly minutesLeft = signal(LESSON_MINUTES);
  readonly wordsPerTeam = linkedSignal(() => proposeWordsPerTeam(this.minutesLeft(), this.teamCount()));

  readonly plan = computed(() => planWords(this.wordLengths(), this.teamCount(), this.wordsPerTeam()));

  deal(): { setup: WordSetup; labels: { title: string; seatNames: string[] } } | null {
    const { language, title, questions } = this.deck();
    const cards = questions.map(wordCardOf);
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
