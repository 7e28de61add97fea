import { Injectable } from '@nestjs/common';
import { MAX_INPUTS_PER_RUN, type Screen, type Turn } from '@teneffus/contracts';
import { advance, canReplay, HOST, replay, type GameTypes, type Input } from '@teneffus/engine';
import { LRUCache } from 'lru-cache';
import type { EntityManager } from 'typeorm';
import { readLog } from '../runs/run-log';
import { RunRow } from '../runs/run.entities';
import { BATTLE_TABLE } from './battle-table';
import { PupilRunRow } from './play.entities';
import { QUIZ_TABLE } from './quiz-table';
import { storeStep } from './store-step';
import type { Played, Sitting, Table } from './table';
import { WORD_TABLE } from './word-table';

export const TABLES: Record<Screen['game'], Table> = { quiz: QUIZ_TABLE, battle: BATTLE_TABLE, word: WORD_TABLE };

const INPUTS_KEPT_READY = 200_000;
/** What a setup weighs, in inputs. */
const SETUP_WEIGHT = 200;

export interface HostedRun extends Played, Pick<RunRow, 'seed' | 'clockMs'> {
  row: Pick<PupilRunRow, keyof PupilRunRow>;
  /** Of the latest turn, in case it is sent again. A restart loses them, and with them only an animation. */
  events: GameTypes['event'][];
}

/** Steps pupils' runs and stores them. The database is the truth: memory only spares each turn a replay. */
@Injectable()
export class HostedRuns {
  private readonly ready = new LRUCache<string, HostedRun>({
    maxSize: INPUTS_KEPT_READY,
    sizeCalculation: ({ log }) => log.length + SETUP_WEIGHT,
  });

  /** Null when it was begun under rules that no longer ship. */
  async open(manager: EntityManager, row: PupilRunRow): Promise<HostedRun | null> {
    const known = this.ready.get(row.runId);
    if (known?.row.step === row.step) return { ...known, row };
    const run = await manager.findOneByOrFail(RunRow, { id: row.runId });
    const { game } = TABLES[row.game];
    if (!canReplay(game, run)) return null;
    const { setup, seed, clockMs } = run;
    const log = await readLog(manager, run.id);
    return { row, setup, seed, clockMs, log, state: replay(game, { setup, seed, inputs: log }).state, events: [] };
  }

  /** Only once its transaction is committed. */
  remember(run: HostedRun): void {
    this.ready.set(run.row.runId, run);
  }

  /** The caller has locked the run. */
  async play(sitting: Sitting, before: HostedRun, { atMs, moves }: Omit<Turn, 'step'>): Promise<HostedRun> {
    const table = TABLES[before.row.game];
    const run = { ...before, clockMs: Math.max(before.clockMs, atMs), events: [] as HostedRun['events'] };
    const step = async (input?: Input) => {
      const from = { ...run };
      const { state, accepted, events } = advance(
        table.game,
        { state: run.state, inputCount: run.log.length },
        run.clockMs,
        input,
      );
      Object.assign(run, { state, log: [...run.log, ...accepted], events: [...run.events, ...events] });
      // At once, because the next move may be dealt by what this one taught.
      if (accepted.length > 0) await storeStep(sitting, table, run.row, [from, run]);
    };

    await step();
    for (const move of moves) {
      const intent = await table.intentFor(sitting, run, move);
      if (intent) await step({ ...intent, id: String(run.log.length), seat: HOST, atMs: run.clockMs });
    }
    await table.keep?.(sitting, run, run.events);

    const { answers, ...result } = table.game.result(run.state);
    const { runId } = run.row;
    const change = { step: run.row.step + 1, isOpen: !result.finished && run.log.length < MAX_INPUTS_PER_RUN };
    const status = change.isOpen ? 'playing' : result.finished ? 'finished' : 'closed';
    await sitting.manager.update(PupilRunRow, runId, change);
    await sitting.manager.update(RunRow, runId, { result, status, clockMs: run.clockMs, lastPlayedAt: new Date() });
    return { ...run, row: { ...run.row, ...change } };
  }
}
