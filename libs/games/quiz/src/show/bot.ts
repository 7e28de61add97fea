import type { Random } from '@teneffus/engine';
import type { ShowMove } from './state';
import type { ShowPlayerView } from './view';

/** A guess from what a pupil's device is sent. Null while she has nothing to answer. */
export function guessMove(view: ShowPlayerView, random: Random): ShowMove | null {
  const { phase, question, given, leftOut } = view;
  if (phase !== 'asking' || !question || given !== null) return null;
  const offered = question.face.choices.filter((_, place) => !leftOut.includes(place));
  return { question: question.number, given: offered.length > 0 ? random.pick(offered) : String(random.below(10)) };
}
