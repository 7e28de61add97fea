import type { Match3Event, Swap } from '@teneffus/games/match3';
import type { Moved, Play, RaceMove } from '@teneffus/games/match3/race';
import type { Playback } from '../../playback/playback';

const isSame = (a: Swap, b: Swap) => a.from === b.from && a.to === b.to;
const swapped = ({ from, to }: Swap): Match3Event => ({ type: 'swapped', from, to });

function afterSwap({ board, tally }: Play, { from, to }: Swap) {
  const cells = board.cells.map((candy, cell) => board.cells[cell === from ? to : cell === to ? from : cell] ?? candy);
  return { board: { ...board, cells }, tally };
}

/**
 * Keeps the candies on the screen in step with the server's. Only the server knows what falls, so a swap is shown at
 * once and its cascade when it arrives. Whatever goes missing, the screen comes to rest on the server's board.
 */
export class Follower {
  private played?: number;
  /** On the screen, and not on the server's board yet. */
  private ahead?: Swap;

  constructor(private readonly playback: Playback) {}

  /** `moved` is the last move that the server has told, and `travelling` the one that it has yet to answer. */
  follow(play: Play, moved: Moved | undefined, travelling: RaceMove | undefined): void {
    if (play.played !== this.played) this.catchUp(play, moved);
    const swap = travelling?.type === 'swap' ? travelling : undefined;
    if (this.ahead && !(swap && isSame(swap, this.ahead))) {
      this.playback.playOn(play, [swapped(this.ahead)]);
      this.ahead = undefined;
    }
    if (swap && !this.ahead) {
      this.playback.play(afterSwap(play, swap), [swapped(swap)]);
      this.ahead = swap;
    }
  }

  private catchUp(play: Play, moved: Moved | undefined): void {
    const steps = moved?.number === play.played && this.played === play.played - 1 ? moved.steps : [];
    const [first, ...rest] = steps;
    if (!this.ahead) this.playback.play(play, steps);
    else if (first?.type === 'swapped' && isSame(first, this.ahead)) this.playback.playOn(play, rest);
    else this.playback.play(play, []);
    this.played = play.played;
    this.ahead = undefined;
  }
}
