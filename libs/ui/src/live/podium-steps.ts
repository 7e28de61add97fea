import type { Place } from './place';

const LAST_STEP = 3;
/** More than this on one step are listed by name, in small. */
const ROOM_TO_STAND = 3;
const MOST_ON_A_STEP = 24;
const MOST_BELOW = 7;

export interface PodiumStep {
  rank: number;
  score: number;
  places: Place[];
  isCrowded: boolean;
  /** How many more share the rank. */
  unnamedCount: number;
}

/** Those who tie share a step. The list below it is short, so that nobody is shown to the class as the last of many. */
export function arrangePodium(places: readonly Place[]): { steps: PodiumStep[]; below: Place[] } {
  const steps: PodiumStep[] = [];
  const below: Place[] = [];
  // A game that was ended before anybody scored has no winners.
  if (places.every(({ score }) => score === 0)) return { steps, below };
  for (const place of places) {
    const step = steps.at(-1);
    if (place.rank > LAST_STEP) {
      if (below.push(place) === MOST_BELOW) break;
    } else if (step?.rank !== place.rank) {
      steps.push({ rank: place.rank, score: place.score, places: [place], isCrowded: false, unnamedCount: 0 });
    } else if (step.places.length < MOST_ON_A_STEP) {
      step.isCrowded = step.places.push(place) > ROOM_TO_STAND;
    } else {
      step.unnamedCount++;
    }
  }
  return { steps, below };
}
