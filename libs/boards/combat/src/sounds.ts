import type { CombatEvent, Effect } from '@teneffus/games/combat';
import { tune, type Tone } from '@teneffus/ui';

/** A pentatonic scale, so that a run of hits makes a tune. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21];

const thud = (afterMs: number, volume = 0.4): Tone => ({
  hz: 150,
  toHz: 45,
  afterMs,
  forMs: 220,
  wave: 'sine',
  volume,
});

const ABILITY_TONES: Record<Effect, Tone[]> = {
  drain: [{ hz: 900, toHz: 160, afterMs: 400, forMs: 500, wave: 'sine' }],
  regen: [{ hz: 300, toHz: 480, afterMs: 500, forMs: 260, wave: 'sine', volume: 0.12 }],
  reflect: [{ hz: 1800, toHz: 1200, afterMs: 300, forMs: 90, wave: 'square', volume: 0.05 }],
  evade: [{ hz: 400, toHz: 1500, afterMs: 100, forMs: 200, wave: 'sine', volume: 0.15 }],
  stun: [...tune([12, 9, 12, 9], 70, 450), thud(970)],
};

export function tonesFor(event: CombatEvent): Tone[] {
  switch (event.type) {
    case 'hit':
      return [...tune([SCALE[(event.combo - 1) % SCALE.length] ?? 0], 90), ...(event.damage > 0 ? [thud(140)] : [])];
    case 'struck':
      return [{ hz: 220, toHz: 130, forMs: 320, wave: 'sawtooth', volume: 0.1 }, thud(220)];
    case 'ability':
      return ABILITY_TONES[event.effect];
    case 'appeared':
      return event.isBoss
        ? [...[73, 78, 110].map((hz): Tone => ({ hz, forMs: 1600, wave: 'sawtooth', volume: 0.1 })), thud(620, 0.6)]
        : [];
    case 'fell':
      return tune(event.foe.type === 'boss' ? [0, 4, 7, 12, 7, 12, 16] : [4, 7, 12], 100, 280);
    case 'checkpoint':
      return tune([-5, 0, 4, 7, 4, 7, 12], 160);
    case 'ended':
      return tune(event.ending === 'won' ? [0, 4, 7, 12, 9, 12, 16, 19, 24] : [0, -3, -5], 220);
  }
}
