// A player's moves that the room has not acknowledged, kept over a reload.
import type { Command } from '@teneffus/contracts';
import { readStored, removeStored, writeStored } from '../browser-storage';
import type { Outgoing, RoomEntry } from './live-state';

const KEY = 'unsent-moves';

const ownerOf = ({ pin, secret }: RoomEntry) => `${pin}.${secret}`;

const isMove = (stored: Partial<Command> | null) => stored?.type === 'move' && typeof stored.id === 'string';

export function storeUnsentMoves(entry: RoomEntry, outgoing: readonly Outgoing[]): void {
  const moves = outgoing.map(({ command }) => command).filter(isMove);
  if (moves.length > 0) writeStored(KEY, { owner: ownerOf(entry), moves }, 'tab');
  else removeStored(KEY, 'tab');
}

export function findUnsentMoves(entry: RoomEntry): Command[] {
  const { owner, moves } = (readStored(KEY, 'tab') ?? {}) as { owner?: unknown; moves?: unknown };
  return owner === ownerOf(entry) && Array.isArray(moves) ? (moves as Command[]).filter(isMove) : [];
}
