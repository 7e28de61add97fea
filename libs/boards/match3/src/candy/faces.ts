import { Random } from '@teneffus/engine';
import { COLOUR_COUNT, colourOf, type Mode } from '@teneffus/games/match3';
import type { Language } from '@teneffus/questions';
import { drawEqualValues, writeFace, type Face } from '@teneffus/questions/arithmetic';

/** What the candy with this id shows. With no id, the plainest form of its value. Outside number mode, nothing. */
export type Faces = (candy: number, id?: number) => Face | undefined;

/** One in so many is plain, to give the eye somewhere to start. */
const PLAIN_ONE_IN = 4;

export function facesFor(mode: Mode, seed: number, language: Language): Faces {
  if (mode === 'classic') return () => undefined;
  const values = drawEqualValues(mode, COLOUR_COUNT, Random.fromSeed(seed)).map((ways) =>
    ways.map((way) => writeFace(way, language)),
  );
  // Drawn at random, so that a face's place in a pattern tells nothing.
  const random = Random.fromSeed(seed + 1);
  const draws = Array.from({ length: 997 }, () => random.below(2 ** 20));

  return (candy, id) => {
    const [plain, ...others] = values[colourOf(candy)] ?? [];
    const draw = id === undefined ? 0 : (draws[id % draws.length] ?? 0);
    return draw % PLAIN_ONE_IN === 0 ? plain : others[Math.floor(draw / PLAIN_ONE_IN) % others.length];
  };
}

export const faceText = ({ first, second, isFraction }: Face) => first + (isFraction ? '/' : '') + second;
