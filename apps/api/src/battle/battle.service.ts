import { randomInt, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { MAX_BATTLE_INPUTS } from '@teneffus/contracts';
import type { BattleBoard, BattleBoardQuery, BattleInfo, Entry, IssuedBattle, RankBattle } from '@teneffus/contracts';
import {
  campaignsOf,
  combatGame,
  LAYER_COUNT,
  poolsOf,
  type CombatSetup,
  type EnemyTable,
} from '@teneffus/games/combat';
import { ArithmeticDealer, skillsOfGrade } from '@teneffus/questions/arithmetic';
import { ApiError } from '../http/api-error';
import { Leaderboards, type RankedRun } from '../leaderboards/leaderboards.service';
import { replayLegal } from '../runs/run-log';
import { Signatures } from '../school/signatures';
import { EnemyTables } from './enemy-tables';

const VERSIONS_KEPT_READY = 4;

interface Ticket {
  id: string;
  seed: number;
  grade: number;
  version: number;
  rulesVersion: number;
}

interface ReadyTable {
  draw: (seed: number) => CombatSetup;
  enemyCounts: number[];
}

const boardOf = (version: number, grade: number) => `battle:${combatGame.rulesVersion}:${version}:${grade}`;

@Injectable()
export class BattleService {
  /** A version never changes, so nothing here goes stale. */
  private readonly ready = new Map<number, ReadyTable>();

  constructor(
    private readonly tables: EnemyTables,
    private readonly signatures: Signatures,
    private readonly leaderboards: Leaderboards,
  ) {}

  async describe(): Promise<BattleInfo> {
    const version = await this.tables.publishedVersion();
    return { version, enemyCounts: (await this.tableAt(version)).enemyCounts };
  }

  async enemies(): Promise<EnemyTable> {
    return this.tables.contentOf(await this.tables.publishedVersion());
  }

  /** Stores nothing: most runs are never sent back, and the ticket carries all that ranking one needs. */
  async begin(grade: number | null): Promise<IssuedBattle> {
    const version = await this.tables.publishedVersion();
    const seed = randomInt(2 ** 31);
    const ticket =
      grade === null
        ? null
        : ({ id: randomUUID(), seed, grade, version, rulesVersion: combatGame.rulesVersion } satisfies Ticket);
    const setup = (await this.tableAt(version)).draw(seed);
    return { version, seed, setup, ticket: ticket && this.signatures.sign('battle', JSON.stringify(ticket)) };
  }

  rank({ ticket: signed, nickname, inputs }: RankBattle, network: string): Promise<Entry> {
    const text = this.signatures.read('battle', signed);
    if (text === null) throw new ApiError('ticket-invalid', 'This server did not issue the ticket');
    const ticket = JSON.parse(text) as Ticket;
    return this.leaderboards.rankOnce({ id: ticket.id, nickname, network }, () => this.verify(ticket, inputs));
  }

  async leaderboard({ grade, version: asked, ...page }: BattleBoardQuery): Promise<BattleBoard> {
    const version = asked ?? (await this.tables.publishedVersion());
    return { version, ...(await this.leaderboards.page(boardOf(version, grade), page)) };
  }

  private async verify(
    { seed, grade, version, rulesVersion }: Ticket,
    inputs: RankBattle['inputs'],
  ): Promise<RankedRun> {
    if (rulesVersion !== combatGame.rulesVersion) throw new ApiError('run-closed', 'The run began under older rules');
    if (inputs.length > MAX_BATTLE_INPUTS)
      throw new ApiError('too-large', `A ranked log holds at most ${MAX_BATTLE_INPUTS} inputs`);

    const run = { setup: (await this.tableAt(version)).draw(seed), seed, inputs };
    const result = combatGame.result(replayLegal(combatGame, run));
    const forged = new ArithmeticDealer(skillsOfGrade(grade), seed).audit(inputs);
    if (forged) throw new ApiError('log-refused', `Input ${forged.id} is not what the dealer ${forged.type}`);
    if (result.ending !== 'won' && result.ending !== 'defeated') {
      throw new ApiError('log-unfinished', 'A ranked run ends at its first defeat or after the last layer');
    }

    const reach = result.ending === 'won' ? LAYER_COUNT : result.layer - 1;
    return {
      ...run,
      game: combatGame.id,
      rulesVersion,
      result,
      board: boardOf(version, grade),
      score: result.score,
      reach,
    };
  }

  private async tableAt(version: number): Promise<ReadyTable> {
    const known = this.ready.get(version);
    if (known) return known;
    const table = await this.tables.contentOf(version);
    const enemyCounts = poolsOf(table.enemies).map(({ normal, boss }) => normal.length + boss.length);
    const ready = { draw: campaignsOf(table), enemyCounts };
    if (this.ready.size >= VERSIONS_KEPT_READY) this.ready.clear();
    this.ready.set(version, ready);
    return ready;
  }
}
