import { computed, effect, inject, untracked, type Signal } from '@angular/core';
import { timeLeft, type Clock } from '@teneffus/engine';
import type { Outcome, WordEvent, WordView } from '@teneffus/games/word';
import { Sound, wholeSeconds, type Tone } from '@teneffus/ui';
import { GAME_CLOCK_WARNING_MS, GUESS_CLOCK_WARNING_MS } from '../warnings';
import { renderApplause } from './applause';

const NOTE = { G4: 392, C5: 523, E5: 659, G5: 784, A5: 880, C6: 1047, E6: 1319 };

const melody = (notes: number[], gapMs: number, forMs: number): Tone[] =>
  notes.map((hz, index) => ({ hz, afterMs: index * gapMs, forMs }));

const LETTER: Tone[] = [{ hz: NOTE.E5, toHz: NOTE.E6, forMs: 140 }];
const BELL: Tone[] = [
  { hz: NOTE.A5, forMs: 900, wave: 'sine', volume: 0.35 },
  { hz: NOTE.A5 * 2.76, forMs: 400, wave: 'sine', volume: 0.1 },
];
const TICK: Tone[] = [{ hz: NOTE.C6, forMs: 70, wave: 'square', volume: 0.06 }];
const GONG: Tone[] = [196, 233, 98].map((hz) => ({ hz, forMs: 1400 }));
const FANFARE: Tone[] = [
  ...melody([NOTE.G4, NOTE.C5, NOTE.E5, NOTE.G5, NOTE.E5, NOTE.G5], 260, 340),
  ...[NOTE.C5, NOTE.E5, NOTE.G5, NOTE.C6].map((hz) => ({ hz, afterMs: 1600, forMs: 1800, volume: 0.16 })),
];
const OUTCOME_TONES: Record<Outcome, Tone[]> = {
  right: melody([NOTE.C5, NOTE.E5, NOTE.G5, NOTE.C6], 80, 320),
  wrong: [
    { hz: 233, forMs: 260, wave: 'sawtooth', volume: 0.14 },
    { hz: 185, toHz: 150, afterMs: 220, forMs: 600, wave: 'sawtooth', volume: 0.14 },
  ],
  timeout: GONG,
  unanswered: GONG,
  revealed: melody([NOTE.G5, NOTE.E5], 160, 300),
};

interface Studio {
  events: Signal<readonly WordEvent[] | undefined>;
  nowMs: Signal<number>;
  isPaused: Signal<boolean>;
}

/** The clock that the class is playing against. */
export interface RunningClock {
  clock: Clock;
  isGuess: boolean;
}

/** Call it in an injection context. */
export function playWordSounds(board: Studio & { view: Signal<WordView> }): void {
  playStudioSounds(board, () => runningClock(board.view()));
}

/** Plays the game's events, and the last seconds of a clock. Call it in an injection context. */
export function playStudioSounds({ events, nowMs, isPaused }: Studio, running: () => RunningClock | null): void {
  const sound = inject(Sound);

  effect(() => {
    // A tab that wakes late gets many events at once. Only the last that makes a sound is still news.
    const event = events()
      ?.filter(({ type }) => type !== 'asked')
      .at(-1);
    if (event) untracked(() => play(sound, event));
  });

  const warningSecond = computed(() => (isPaused() ? null : secondsInWarning(running(), nowMs())));
  effect(() => {
    if (warningSecond()) untracked(() => sound.playTones(TICK));
  });
}

function play(sound: Sound, event: WordEvent): void {
  if (event.type === 'letter-opened') sound.playTones(LETTER);
  if (event.type === 'guess-started') sound.playTones(BELL);
  if (event.type === 'game-over') sound.playTones(FANFARE);
  if ('outcome' in event) sound.playTones(OUTCOME_TONES[event.outcome]);
  if (event.type === 'game-over' || ('outcome' in event && event.outcome === 'right')) sound.playClip(renderApplause);
}

function runningClock({ guess, teams, seat, phase }: WordView): RunningClock | null {
  const clock = guess?.clock ?? (phase === 'question' ? teams[seat]?.clock : undefined);
  return clock ? { clock, isGuess: guess !== null } : null;
}

function secondsInWarning(running: RunningClock | null, nowMs: number): number | null {
  const leftMs = running ? timeLeft(running.clock, nowMs) : Infinity;
  return leftMs <= (running?.isGuess ? GUESS_CLOCK_WARNING_MS : GAME_CLOCK_WARNING_MS) ? wholeSeconds(leftMs) : null;
}
