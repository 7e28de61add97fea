import type { Standing, Tally } from '@teneffus/contracts';

/** Each has a sign as well as a colour. */
export const LOOKS: Record<Standing, { sign: string; fill: string; ink: string }> = {
  secure: { sign: '✓', fill: '#c4ecd5', ink: '#0b5c34' },
  learning: { sign: '→', fill: '#ffe7a3', ink: '#654500' },
  struggling: { sign: '!', fill: '#bd2a3b', ink: '#fff' },
  thin: { sign: '?', fill: '#eceef6', ink: '#50546f' },
};

export const colours = (standing: Standing) => ({ background: LOOKS[standing].fill, color: LOOKS[standing].ink });

/** Rounded to whole per cent. */
export const rateOf = ({ right, answered }: Tally) => Math.round((100 * right) / answered) / 100;
