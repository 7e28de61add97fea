import type { CandyTickets, RankCandy } from '@teneffus/contracts';
import { Table } from '@teneffus/engine/testing';
import { match3Game, type Level, type Match3Result } from '@teneffus/games/match3';
import type { Client } from './client';

/** Follows the hints, on one ticket after another, until the level is won. */
export async function winLevel(
  guest: Client,
  level: Level,
  change: Partial<RankCandy> = {},
): Promise<Match3Result & { body: object }> {
  for (const { seed, ticket } of (await guest.call<CandyTickets>('POST', 'candy/tickets')).tickets) {
    const table = new Table(match3Game, { level }, seed);
    for (let { hint } = table.view(); hint; { hint } = table.view()) table.send({ type: 'swap', ...hint });
    const body = { ticket, version: 1, levelId: level.id, mode: 'classic', nickname: 'Işık', inputs: table.inputs };
    if (table.result().outcome === 'won') return { ...table.result(), body: { ...body, ...change } };
  }
  throw new Error(`Level ${level.id} was not won`);
}
