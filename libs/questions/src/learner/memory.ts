/** One pupil's hold on one question: a card in Leitner's boxes. */
export interface Memory {
  /** 0 after a miss. */
  box: number;
  /** Days are counted in the school's time zone, from 1970. */
  dueDay: number;
}

/** By box. */
const REST_DAYS = [1, 2, 4, 9, 20, 45];

export interface Outcome {
  right: boolean;
  /** She had just been shown the key. */
  isRetry: boolean;
  day: number;
}

export function remembered(memory: Memory | undefined, { right, isRetry, day }: Outcome): Memory {
  if (!right) return { box: 0, dueDay: day };
  // Only what she still knew after a rest moves up.
  if (memory && memory.dueDay > day) return memory;
  const box = isRetry ? 0 : Math.min((memory?.box ?? 0) + 1, REST_DAYS.length - 1);
  return { box, dueDay: day + (REST_DAYS[box] ?? 0) };
}
