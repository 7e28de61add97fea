import { randomUUID } from 'node:crypto';
import type { CandyTickets, RankCandy } from '@teneffus/contracts';
import { Table } from '@teneffus/engine/testing';
import { match3Game, type Level, type Match3Result } from '@teneffus/games/match3';
import type { EntityManager } from 'typeorm';
import { CandyWinRow } from '../candy/candy-win.entity';
import type { Client } from './client';

/** Follows the hints, on one ticket after another, until the level is won. */
export async function winLevel(
  player: Client,
  level: Level,
  change: Partial<RankCandy> = {},
  ticketsPath = 'candy/tickets',
): Promise<Match3Result & { body: object }> {
  for (const { seed, ticket } of (await player.call<CandyTickets>('POST', ticketsPath)).tickets) {
    const table = new Table(match3Game, { level }, seed);
    for (let { hint } = table.view(); hint; { hint } = table.view()) table.send({ type: 'swap', ...hint });
    const body = { ticket, version: 1, levelId: level.id, mode: 'classic', nickname: 'Işık', inputs: table.inputs };
    if (table.result().outcome === 'won') return { ...table.result(), body: { ...body, ...change } };
  }
  throw new Error(`Level ${level.id} was not won`);
}

/** The same on a signed-in pupil's tickets. */
export function winLevelAs(pupil: Client, level: Level, change: Partial<RankCandy> = {}) {
  return winLevel(pupil, level, { nickname: undefined, ...change }, 'pupil/candy/tickets');
}

/** Stores a win with no log behind it, so that a test can give it any date. */
export async function storeWin(
  manager: EntityManager,
  win: Pick<CandyWinRow, 'pupilId' | 'stars'> & Partial<CandyWinRow>,
) {
  await manager.insert(CandyWinRow, {
    id: randomUUID(),
    mode: 'classic',
    levelId: 1,
    score: 1,
    wonAt: new Date(),
    ...win,
  });
}
