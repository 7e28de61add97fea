import { HOST, Random, type Deadline, type Input } from '@teneffus/engine';
import { at, BLOCK, COLOUR_COUNT, colourOf, swapCells, type Board } from './candy';
import { Clearing } from './clearing';
import { deal, emptyBoard, fall, reshuffle } from './dealing';
import { cellsMarked, JELLY } from './level';
import { findMatches } from './matches';
import { leftOf, type Match3Event, type Match3Intent, type Match3Setup, type Match3State, type Tally } from './state';
import { hasLegalSwap, isLegal, isPair, type Swap } from './swaps';

type Emit = (event: Match3Event) => void;

export const POINTS_PER_MOVE_LEFT = 250;
/** Past this, the board is reshuffled instead, so a move's work is bounded on every layout. */
export const MAX_CHAIN = 40;

export const multiplierAt = (chain: number) => Math.min(2.5, 0.5 + chain / 2);

export function start({ level }: Match3Setup, seed: number): Match3State {
  const random = Random.fromSeed(seed);
  const board = emptyBoard(level);
  deal(board, level.colours, random);
  const tally = { score: 0, collected: Array<number>(COLOUR_COUNT).fill(0), jelly: cellsMarked(level, JELLY) };
  return {
    level,
    random: random.save(),
    nowMs: 0,
    board,
    tally,
    movesLeft: level.moves,
    boosters: level.boosters,
    outcome: null,
  };
}

/** Only the board is changed in place. Naming each field is several times quicker than a spread. */
export function copy({ level, random, nowMs, board, tally, movesLeft, boosters, outcome }: Match3State): Match3State {
  const { width, cells } = board;
  return { level, random, nowMs, board: { width, cells: cells.slice() }, tally, movesLeft, boosters, outcome };
}

/** Makes a legal swap on the board, and clears what it clears before anything falls. */
export function firstClearing(board: Board, swap: Swap): Clearing {
  swapCells(board, swap.from, swap.to);
  const clearing = new Clearing(board);
  return isPair(at(board, swap.from), at(board, swap.to))
    ? clearing.pair(swap)
    : clearing.matches(findMatches(board, [swap.from, swap.to]), swap);
}

export function tallyAfter(before: Tally, { cells, candies }: Clearing, points: number): Tally {
  const collected = before.collected.slice();
  for (const candy of candies) {
    const count = collected[colourOf(candy)];
    if (count !== undefined) collected[colourOf(candy)] = count + 1;
  }
  const jelly = before.jelly.length === 0 ? before.jelly : before.jelly.filter((cell) => !cells.includes(cell));
  return { score: before.score + points, collected, jelly };
}

export function apply(draft: Match3State, input: Input<Match3Intent>, emit: Emit): string | undefined {
  const refusal = input.seat === HOST ? refusalOf(draft, input) : 'host-only';
  if (refusal !== undefined || input.type === 'deadline') return refusal;

  makeMove(draft, input, emit);
  const hasWon = meetsGoals(draft);
  if (hasWon || draft.movesLeft === 0) {
    const bonus = draft.movesLeft * POINTS_PER_MOVE_LEFT;
    draft.outcome = hasWon ? 'won' : 'lost';
    draft.tally = { ...draft.tally, score: draft.tally.score + bonus };
    emit({ type: 'ended', outcome: draft.outcome, bonus });
  }
  return undefined;
}

export const meetsGoals = ({ level, tally }: Match3State) => level.goals.every((goal) => leftOf(goal, tally) === 0);

/** Plays a move that is not refused, until the board is at rest. Whether that ends the level is left to the caller. */
export function makeMove(draft: Match3State, move: Match3Intent, emit: Emit): void {
  const { board } = draft;
  const random = Random.restore(draft.random);
  if (move.type === 'swap') {
    draft.movesLeft--;
    emit({ type: 'swapped', from: move.from, to: move.to });
    cascade(draft, firstClearing(board, move), random, emit);
  } else {
    draft.boosters = { ...draft.boosters, [move.type]: draft.boosters[move.type] - 1 };
    if (move.type === 'shuffle') shuffle(draft, false, random, emit);
    else cascade(draft, new Clearing(board).booster(move.cell, move.type === 'bomb' ? 1 : 0), random, emit);
  }
  draft.random = random.save();
}

export function refusalOf(
  { outcome, board, boosters }: Match3State,
  input: Match3Intent | Deadline,
): string | undefined {
  if (outcome !== null) return 'level-over';
  switch (input.type) {
    case 'swap':
      return isLegal(board, input.from, input.to) ? undefined : 'illegal-swap';
    case 'hammer':
    case 'bomb':
    case 'shuffle':
      if (input.type !== 'shuffle' && at(board, input.cell) === BLOCK) return 'no-candy-there';
      return boosters[input.type] > 0 ? undefined : 'no-such-booster';
    default:
      // A log from the network may hold any type.
      return 'not-allowed-now';
  }
}

function cascade(draft: Match3State, first: Clearing, random: Random, emit: Emit): void {
  const { board, level } = draft;
  for (let chain = 1, clearing = first; chain <= MAX_CHAIN; chain++) {
    const points = clearing.points * multiplierAt(chain);
    draft.tally = tallyAfter(draft.tally, clearing, points);
    emit({
      type: 'cleared',
      cells: clearing.cells,
      blasts: clearing.blasts,
      made: clearing.made,
      chain,
      points,
      tally: draft.tally,
    });
    const { moved, spawned } = fall(board, level.colours, random);
    emit({ type: 'fell', moved, spawned });

    const matches = findMatches(board, clearing.cells);
    if (matches.length === 0 && hasLegalSwap(board)) return;
    if (matches.length === 0 || chain === MAX_CHAIN) break;
    clearing = new Clearing(board).matches(matches);
  }
  shuffle(draft, true, random, emit);
}

function shuffle({ board, level }: Match3State, isFree: boolean, random: Random, emit: Emit): void {
  reshuffle(board, level.colours, random);
  emit({ type: 'shuffled', cells: board.cells.slice(), isFree });
}
