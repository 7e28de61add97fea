import { randomSeed } from '@teneffus/client';
import type { OpenApi, Reply } from '@teneffus/client/saving';
import type { BattleInfo, CandyInfo, CandyTickets, IssuedBattle, OneFile } from '@teneffus/contracts';
import { campaignsOf, poolsOf, type EnemyTable } from '@teneffus/games/combat';

/** A file's contents never change. */
const VERSION = 1;

function describeBattle({ enemies }: EnemyTable): BattleInfo {
  return { version: VERSION, enemyCounts: poolsOf(enemies).map(({ normal, boss }) => normal.length + boss.length) };
}

function issueBattle(table: EnemyTable): IssuedBattle {
  const seed = randomSeed();
  return { version: VERSION, seed, setup: campaignsOf(table)(seed), ticket: null };
}

/** Answers a guest's pages from the file. It issues no tickets, so nothing is ever ranked or waits to be sent. */
export class FileApi implements Pick<OpenApi, keyof OpenApi> {
  private readonly routes: Partial<Record<string, () => unknown>>;

  constructor({ enemies, levels }: OneFile) {
    this.routes = {
      ...(enemies && { 'GET battle': () => describeBattle(enemies), 'POST battle/runs': () => issueBattle(enemies) }),
      ...(levels && {
        'GET candy': (): CandyInfo => ({ version: VERSION, levels }),
        'POST candy/tickets': (): CandyTickets => ({ tickets: [] }),
      }),
    };
  }

  get<Body>(path: string): Promise<Reply<Body>> {
    return this.answer(`GET ${path}`);
  }

  post<Body>(path: string): Promise<Reply<Body>> {
    return this.answer(`POST ${path}`);
  }

  delete(path: string): Promise<Reply<null>> {
    return this.answer(`DELETE ${path}`);
  }

  private answer<Body>(name: string): Promise<Reply<Body>> {
    const route = this.routes[name];
    return Promise.resolve(route ? { ok: true, body: route() as Body } : { ok: false, failure: { code: 'not-found' } });
  }
}
