import { computed, effect, inject, untracked, type Signal } from '@angular/core';
import { TOP_STREAK } from '@teneffus/games/quiz';
import type { ShowBoardView, ShowPlayerView } from '@teneffus/games/quiz/show';
import { Sound, tune, type Tone } from '@teneffus/ui';
import { MISS, TICK, TONES } from '../sounds';

/** Semitones from C5, one a second: a walking bass to think to. */
const THINKING = [-24, -17, -15, -17, -19, -12, -17, -13];
const COUNT_IN: Tone[] = [{ hz: 523, forMs: 140, wave: 'sine', volume: 0.16 }];
const LEADERS = tune([-5, 0, 4, 7, 12], 70, 600);

function thinkingBar(second: number): Tone[] {
  const step = THINKING[THINKING.length - 1 - (second % THINKING.length)] ?? 0;
  return tune([step, step + 12], 500).map((tone) => ({ ...tone, forMs: 260, volume: 0.09 }));
}

/** Plays whenever `moment` changes. */
function playAt<Moment>(moment: () => Moment, tonesFor: (moment: Moment) => readonly Tone[] | null): void {
  const sound = inject(Sound);
  const current = computed(moment);
  effect(() => {
    const now = current();
    untracked(() => {
      const tones = tonesFor(now);
      if (tones) sound.playTones(tones);
    });
  });
}

interface Board {
  view: Signal<ShowBoardView>;
  secondsLeft: Signal<number | null>;
  secondsToOpen: Signal<number>;
  isUrgent: Signal<boolean>;
}

/** The podium has its own fanfare. Call it in an injection context. */
export function playBoardSounds({ view, secondsLeft, secondsToOpen, isUrgent }: Board): void {
  playAt(
    () => view().phase,
    (phase) => {
      if (phase === 'revealed') return view().spread?.right ? tune([0, 4, 7, 12], 90) : MISS;
      if (phase === 'leaders') return LEADERS;
      return phase === 'asking' ? TONES.asked : null;
    },
  );
  playAt(
    () => (view().phase === 'ready' ? secondsToOpen() : 0),
    (second) => (second > 0 ? COUNT_IN : null),
  );
  playAt(
    () => (view().phase === 'asking' ? secondsLeft() : 0),
    (second) => {
      if (!second) return null;
      return isUrgent() ? TICK : thinkingBar(second);
    },
  );
  playAt(
    () => view().answeredCount,
    (count) => (count > 0 && view().phase === 'asking' ? TONES.noted : null),
  );
}

/** A classroom has thirty of these, so hers speaks only at her own answer and its verdict. */
export function playPupilSounds(view: Signal<ShowPlayerView>, given: Signal<string | null>): void {
  playAt(given, (answer) => (answer !== null && view().phase === 'asking' ? TONES.noted : null));
  playAt(
    () => view().outcome?.verdict,
    (verdict) => {
      const climb = 2 * Math.min(view().tally.streak, TOP_STREAK);
      // A neighbour need not hear that she was wrong.
      return verdict === 'right' ? tune([climb - 2, climb + 2, climb + 5], 75) : null;
    },
  );
}
