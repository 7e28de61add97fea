import { computed, inject, Injectable, signal } from '@angular/core';
import { randomSeed } from '@teneffus/client';
import { countWordLengths, DEFAULT_WORD_OPTIONS, noteSeen, SHAPE_LENGTHS, suitsWordGame } from '@teneffus/games/word';
import { dealSolo, type SoloPace, type SoloSetup } from '@teneffus/games/word/solo';
import { extraKeysOf, type PlaySet } from '@teneffus/questions';
import { ONE_FILE } from '../../one-file';

export const WORD_COUNTS = { short: SHAPE_LENGTHS.length, full: DEFAULT_WORD_OPTIONS.wordsPerTeam };

/** What a pupil has chosen. It outlives a game, so that the next one has the same choices and other words. */
@Injectable()
export class SoloChoices {
  private readonly timesSeen = new Map<string, number>();

  /** A game in one file has this set and no other. */
  readonly fileSet = inject(ONE_FILE)?.set ?? null;
  readonly set = signal<PlaySet | null>(this.fileSet);
  readonly length = signal<keyof typeof WORD_COUNTS>('full');
  readonly pace = signal<SoloPace>('usual');

  readonly wordsInSet = computed(() => {
    const set = this.set();
    const counts = set ? Object.values(countWordLengths(set.questions, set.language)) : [];
    return counts.reduce((total, count) => total + count, 0);
  });

  /** Takes up the choices of a game from before a reload. */
  follow(setup: SoloSetup): void {
    this.pace.set(setup.pace);
    this.length.set(setup.questions.length === WORD_COUNTS.short ? 'short' : 'full');
    noteSeen(this.timesSeen, setup);
  }

  deal(): { setup: SoloSetup; title: string } | null {
    const set = this.set();
    if (!set) return null;
    const extraKeys = extraKeysOf({ ...set, questions: set.questions.filter(suitsWordGame) });
    const options = { wordCount: WORD_COUNTS[this.length()], pace: this.pace(), extraKeys, timesSeen: this.timesSeen };
    const setup = dealSolo(set, options, randomSeed());
    if (!setup) return null;
    noteSeen(this.timesSeen, setup);
    return { setup, title: set.title };
  }
}
