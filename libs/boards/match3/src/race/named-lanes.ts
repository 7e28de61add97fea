import type { Lane } from '@teneffus/games/match3/race';
import type { Place } from '@teneffus/ui/live';

export type NamedLane = Lane & Place;

export function named(lanes: readonly Lane[], names: readonly string[]): NamedLane[] {
  return lanes.map((lane) => ({ ...lane, key: lane.seat, name: names[lane.seat] ?? '' }));
}
