import type { CombatEvent } from '@teneffus/games/combat';

export type Part = 'hero' | 'foe' | 'bolt' | 'burst' | 'flash' | 'combo' | 'stage';

interface Move {
  part: Part;
  frames: PropertyIndexedKeyframes;
  duration: number;
  delay?: number;
}

const IMPACT_MS = 140;
const through = (...transforms: string[]) => ({ transform: ['none', ...transforms, 'none'] });

const THROW: Move[] = [
  { part: 'hero', frames: through('translateX(14%) rotate(12deg)'), duration: 260 },
  { part: 'bolt', frames: { transform: ['translateX(-100%)', 'none'], opacity: [1, 1] }, duration: IMPACT_MS },
  { part: 'combo', frames: through('scale(1.22)'), duration: 240 },
];
const IMPACT: Move[] = [
  {
    part: 'burst',
    frames: { transform: ['scale(0.3)', 'scale(1.5) rotate(30deg)'], opacity: [1, 1, 0] },
    duration: 320,
    delay: IMPACT_MS,
  },
  {
    part: 'foe',
    frames: through('translateX(14%) rotate(12deg) scale(0.88)', 'translateX(-4%)'),
    duration: 360,
    delay: IMPACT_MS,
  },
];
const strike = (delay: number): Move[] => [
  {
    part: 'foe',
    frames: through('translateX(10%)', 'translateX(-95%) rotate(-14deg)', 'translateX(-30%)'),
    duration: 480,
    delay,
  },
  { part: 'hero', frames: through('translateX(-18%) rotate(-18deg)'), duration: 380, delay: delay + 220 },
  { part: 'flash', frames: { opacity: [0.55, 0] }, duration: 420, delay: delay + 220 },
];
const quake = (delay: number): Move => ({
  part: 'stage',
  frames: through('translateY(1.5%)', 'translateY(-1%)', 'translateY(0.7%)'),
  duration: 380,
  delay,
});

/** What moves for an event. Only transform and opacity do, and nothing waits for it. */
function movesFor(event: CombatEvent): Move[] {
  switch (event.type) {
    case 'hit':
      return event.damage > 0 ? [...THROW, ...IMPACT] : THROW;
    case 'struck':
      return strike(0);
    case 'appeared':
      return event.isBoss
        ? [
            {
              part: 'foe',
              frames: { transform: ['translateY(-260%)', 'scale(1.25, 0.75)', 'none'], offset: [0, 0.7] },
              duration: 900,
            },
            quake(620),
          ]
        : [{ part: 'foe', frames: { transform: ['translateX(170%)', 'translateX(-8%)', 'none'] }, duration: 420 }];
    case 'ability':
      return {
        evade: [{ part: 'foe', frames: through('translate(20%, -55%) rotate(20deg)'), duration: 520 }],
        regen: [{ part: 'foe', frames: through('scale(1.14)'), duration: 420, delay: 520 }],
        reflect: [{ part: 'hero', frames: through('rotate(-10deg)', 'rotate(6deg)'), duration: 300, delay: 300 }],
        drain: [{ part: 'combo', frames: through('scale(0.6) rotate(-40deg)'), duration: 600, delay: 400 }],
        stun: strike(750),
      }[event.effect] as Move[];
    default:
      return [];
  }
}

export const prefersStillness = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Moves those parts that `arena` has, each found by its name as a class. */
export function playMoves(arena: HTMLElement, events: readonly CombatEvent[]): void {
  if (prefersStillness()) return;
  // Once drawn: the first enemy's entrance comes with the arena itself.
  queueMicrotask(() => {
    for (const { part, frames, ...timing } of events.flatMap(movesFor)) {
      arena.querySelector(`.${part}`)?.animate(frames, { ...timing, easing: 'ease-out' });
    }
  });
}
