import { randomInt, randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { Screen, StartPlay } from '@teneffus/contracts';
import type { CombatSetup } from '@teneffus/games/combat';
import { IsNull, type EntityManager } from 'typeorm';
import { findHerAssignment } from '../assignments/her-assignment';
import type { PupilRow } from '../classes/class.entities';
import { ApiError, notFound } from '../http/api-error';
import { Allowance } from '../limits/allowance';
import { RunRow, SeatRow } from '../runs/run.entities';
import { SetRow } from '../sets/set.entities';
import { campaignOf } from './battle-table';
import { HostedRuns, TABLES, type HostedRun } from './hosted-runs';
import { PupilRunRow, type Source } from './play.entities';
import { setUpQuiz } from './quiz-table';
import type { Sitting } from './table';
import { setUpWord } from './word-table';

export interface Wish {
  game: Screen['game'];
  source: Source;
}

/** Finds the run that a pupil left open, or begins one. The caller has locked her row. */
@Injectable()
export class PlayStarts {
  /** Each new run stores a setup. */
  private readonly newRuns = new Allowance({ burst: 60, refillMs: 10_000 });

  constructor(private readonly runs: HostedRuns) {}

  /** A teacher's set is played only through an assignment, so that nobody sees a test beforehand. */
  async allowed(manager: EntityManager, pupil: PupilRow, request: StartPlay): Promise<Wish> {
    if ('assignmentId' in request) {
      const { id, game, setId, skills } = await findHerAssignment(manager, pupil, request.assignmentId);
      if (game === 'candy') throw new ApiError('invalid-request', 'The candy game is played on the device');
      return { game, source: { assignmentId: id, setId, skills } };
    }
    if ('skills' in request)
      return { game: 'battle', source: { assignmentId: null, setId: null, skills: request.skills } };
    const setId = request.setId.toLowerCase();
    if (!(await manager.existsBy(SetRow, { id: setId, ownerId: IsNull(), deletedAt: IsNull() })))
      throw notFound('starter set');
    return { game: request.game, source: { assignmentId: null, setId, skills: [] } };
  }

  /** She has one battle, whatever its questions: a layer takes longer than most assignments do. */
  async resume(manager: EntityManager, pupilId: string, { game, source }: Wish): Promise<HostedRun | null> {
    const open: HostedRun['row'][] = await manager.findBy(PupilRunRow, { pupilId, game, isOpen: true });
    const row = open.find((each) => game === 'battle' || isDeepStrictEqual(each.source, source));
    if (!row) return null;
    const run = await this.runs.open(manager, row);
    await manager.update(PupilRunRow, row.runId, { source, isOpen: run !== null });
    if (!run) await manager.update(RunRow, row.runId, { status: 'closed' });
    return run && { ...run, row: { ...row, source }, events: [] };
  }

  async begin(sitting: Omit<Sitting, 'seed'>, game: Screen['game'], battle: CombatSetup): Promise<HostedRun> {
    const { manager, pupil, source } = sitting;
    this.newRuns.take(pupil.id);
    const [runId, seed] = [randomUUID(), randomInt(2 ** 31)];
    const setup =
      game === 'battle' || source.setId === null
        ? { ...battle, from: (await campaignOf(manager, pupil.id)).checkpoint }
        : await { quiz: setUpQuiz, word: setUpWord }[game]({ ...sitting, seed }, source.setId);

    const rules = TABLES[game].game;
    const state = rules.start(setup, seed);
    const { answers, ...result } = rules.result(state);
    await manager.insert(RunRow, {
      ...{ id: runId, game: rules.id, rulesVersion: rules.rulesVersion, setup, seed, result },
      ...{ title: '', className: '', classKey: '', clockMs: 0, createdAt: new Date() },
      status: 'playing',
    });
    await manager.insert(SeatRow, { runId, seat: 0, name: '', pupilId: pupil.id });
    const row = { runId, pupilId: pupil.id, game, source, step: 0, isOpen: true };
    await manager.insert(PupilRunRow, row);
    return { row, setup, seed, state, clockMs: 0, log: [], events: [] };
  }
}
