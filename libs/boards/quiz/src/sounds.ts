import { computed, effect, inject, untracked, type Signal } from '@angular/core';
import { TOP_STREAK, type QuizEvent, type QuizView } from '@teneffus/games/quiz';
import { Sound, tune, wholeSeconds, type Tone } from '@teneffus/ui';

export const WARNING_MS = 5000;

export const TICK: Tone[] = [{ hz: 988, forMs: 60, wave: 'square', volume: 0.05 }];
export const MISS: Tone[] = [
  { hz: 330, forMs: 220, wave: 'sine' },
  { hz: 262, afterMs: 170, forMs: 420, wave: 'sine' },
];
export const TONES: Record<Exclude<QuizEvent['type'], 'revealed'>, Tone[]> = {
  asked: [{ hz: 392, toHz: 784, forMs: 160, wave: 'sine', volume: 0.14 }],
  noted: [{ hz: 660, forMs: 70, volume: 0.14 }],
  'time-up': tune([12, 7, 12, 7], 130),
  over: [...tune([0, 4, 7, 12, 7, 12], 150), ...tune([4, 7, 16], 300, 950)],
};

/** The chime climbs with the streak. */
function revealTones({ round, seats }: QuizView): Tone[] {
  if (!round?.right?.includes(true)) return MISS;
  const climb = 2 * Math.min(Math.max(...seats.map(({ streak }) => streak)), TOP_STREAK);
  return tune([climb - 2, climb + 2, climb + 5], 75);
}

interface Board {
  view: Signal<QuizView>;
  events: Signal<readonly QuizEvent[] | undefined>;
  leftMs: Signal<number | null>;
  isPaused: Signal<boolean>;
}

/** Plays the quiz's events, and the clock's last seconds. Call it in an injection context. */
export function playQuizSounds({ view, events, leftMs, isPaused }: Board): void {
  const sound = inject(Sound);

  effect(() => {
    const type = events()?.at(-1)?.type;
    if (type) untracked(() => sound.playTones(type === 'revealed' ? revealTones(view()) : TONES[type]));
  });

  const warningSecond = computed(() => {
    const left = view().phase === 'asking' && !isPaused() ? leftMs() : null;
    return left !== null && left <= WARNING_MS ? wholeSeconds(left) : 0;
  });
  effect(() => {
    if (warningSecond() > 0) untracked(() => sound.playTones(TICK));
  });
}
