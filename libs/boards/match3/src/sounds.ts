import type { Blast, Match3Event } from '@teneffus/games/match3';
import { tune, type Tone } from '@teneffus/ui';

/** Each clear of a cascade starts a step higher on a pentatonic scale. */
const RISE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

const BLAST_TONES: Record<Blast['kind'], Tone[]> = {
  row: [{ hz: 1500, toHz: 260, forMs: 300, wave: 'sawtooth', volume: 0.07 }],
  column: [{ hz: 260, toHz: 1500, forMs: 300, wave: 'sawtooth', volume: 0.07 }],
  square: [{ hz: 170, toHz: 38, forMs: 420, wave: 'sine', volume: 0.6 }],
  colour: tune([12, 16, 19, 24, 28, 31], 45),
};

export const WRONG_SWAP: Tone[] = [{ hz: 210, toHz: 150, afterMs: 120, forMs: 160, wave: 'square', volume: 0.05 }];

export function tonesFor(event: Match3Event): Tone[] {
  switch (event.type) {
    case 'swapped':
      return [{ hz: 380, toHz: 620, forMs: 110, wave: 'sine', volume: 0.12 }];
    case 'cleared': {
      const root = RISE[Math.min(event.chain, RISE.length) - 1] ?? 0;
      const kinds = [...new Set(event.blasts.map(({ kind }) => kind))];
      const steps = event.made.length > 0 ? [0, 7, 12, 16] : [0, 7];
      return [
        ...tune(
          steps.map((step) => root + step),
          55,
        ),
        ...kinds.flatMap((kind) => BLAST_TONES[kind]),
      ];
    }
    case 'fell':
      return [{ hz: 190, toHz: 120, afterMs: 200, forMs: 70, wave: 'sine', volume: 0.12 }];
    case 'shuffled':
      return tune([0, 5, 2, 7, 4, 9], 60);
    case 'ended':
      return event.outcome === 'won' ? tune([0, 4, 7, 12, 16, 19, 24], 110) : tune([0, -3, -5], 220);
  }
}
