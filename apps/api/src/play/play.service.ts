import { Injectable } from '@nestjs/common';
import type { LateTurn, PupilCampaign, Snapshot, StartPlay, Turn } from '@teneffus/contracts';
import { DataSource, IsNull, type EntityManager } from 'typeorm';
import { herAssignment } from '../assignments/her-assignment';
import { progressOf } from '../assignments/progress';
import { BattleService } from '../battle/battle.service';
import { ClassRow, PupilRow } from '../classes/class.entities';
import { FOR_UPDATE } from '../database/locks';
import { ApiError, notFound } from '../http/api-error';
import { Allowance } from '../limits/allowance';
import { Signatures } from '../school/signatures';
import { campaignOf } from './battle-table';
import { ClassQuestions } from './class-questions';
import { HostedRuns, TABLES, type HostedRun } from './hosted-runs';
import { PlayStarts } from './play-starts';
import { PupilRunRow, type Source } from './play.entities';
import { SetQuestions } from './set-questions';
import type { Sitting } from './table';

/** A signed-in pupil's games. Each request is one transaction, so whatever it answers is already stored. */
@Injectable()
export class PlayService {
  /** Several times what the quickest child needs. */
  private readonly turns = new Allowance({ burst: 1000, refillMs: 200 });

  constructor(
    private readonly dataSource: DataSource,
    private readonly battles: BattleService,
    private readonly runs: HostedRuns,
    private readonly sets: SetQuestions,
    private readonly signatures: Signatures,
    private readonly starts: PlayStarts,
  ) {}

  async start(pupilId: string, request: StartPlay): Promise<Snapshot> {
    // Beforehand: it reads through a connection of its own, and the embedded database has only one.
    const { setup: battle } = await this.battles.begin(null);
    return this.asPupil(pupilId, async (manager, pupil) => {
      const wish = await this.starts.allowed(manager, pupil, request);
      const sitting = await this.seat(manager, pupil, wish.source);
      const run =
        (await this.starts.resume(manager, pupilId, wish)) ?? (await this.starts.begin(sitting, wish.game, battle));
      return [{ ...sitting, seed: run.seed }, run];
    });
  }

  read(pupilId: string, runId: string): Promise<Snapshot> {
    return this.asPupil(pupilId, async (manager, pupil) => {
      const [sitting, run] = await this.findHers(manager, pupil, runId);
      return [sitting, { ...run, events: [] }];
    });
  }

  takeTurn(pupilId: string, runId: string, turn: Turn): Promise<Snapshot> {
    this.turns.take(pupilId);
    return this.asPupil(pupilId, async (manager, pupil) => {
      const [sitting, run] = await this.findHers(manager, pupil, runId);
      if (turn.step === run.row.step - 1) return [sitting, run];
      if (turn.step !== run.row.step)
        throw new ApiError('log-diverged', 'The game has moved on, perhaps on another device');
      if (!run.row.isOpen) throw new ApiError('run-closed', 'The game is over');
      return [sitting, await this.runs.play(sitting, run, turn)];
    });
  }

  /** Whoever holds the receipt is told nothing, and cannot go on from it. */
  async takeLateTurn({ receipt, ...turn }: LateTurn): Promise<void> {
    const [runId, step] = this.signatures.read('turn', receipt)?.split(' ') ?? [];
    if (runId === undefined) throw new ApiError('ticket-invalid', 'This server did not issue the receipt');
    const row = await this.dataSource.manager.findOneBy(PupilRunRow, { runId, step: Number(step), isOpen: true });
    if (row) await this.takeTurn(row.pupilId, runId, { ...turn, step: row.step });
  }

  campaign(pupilId: string): Promise<PupilCampaign> {
    return campaignOf(this.dataSource.manager, pupilId);
  }

  /** Her row is the lock, so that two of her devices take their turns one after the other. */
  private async asPupil(
    pupilId: string,
    work: (manager: EntityManager, pupil: PupilRow) => Promise<[Sitting, HostedRun]>,
  ): Promise<Snapshot> {
    const { run, snapshot } = await this.dataSource.transaction(async (manager) => {
      const pupil = await manager.findOne(PupilRow, { where: { id: pupilId, leftAt: IsNull() }, ...FOR_UPDATE });
      if (!pupil) throw notFound('pupil');
      const [sitting, played] = await work(manager, pupil);
      return { run: played, snapshot: await this.snapshot(sitting, played) };
    });
    this.runs.remember(run);
    return snapshot;
  }

  private async findHers(manager: EntityManager, pupil: PupilRow, runId: string): Promise<[Sitting, HostedRun]> {
    const row = await manager.findOneBy(PupilRunRow, { runId, pupilId: pupil.id });
    if (!row) throw notFound('game');
    const run = await this.runs.open(manager, row);
    if (!run) throw new ApiError('run-closed', 'The game was begun under older rules');
    return [{ ...(await this.seat(manager, pupil, row.source)), seed: run.seed }, run];
  }

  private async seat(manager: EntityManager, pupil: PupilRow, source: Source): Promise<Omit<Sitting, 'seed'>> {
    const schoolClass = await manager.findOneByOrFail(ClassRow, { id: pupil.classId });
    return {
      manager,
      pupil,
      schoolClass,
      source,
      sets: new ClassQuestions(this.sets, pupil.classId),
      assignment: source.assignmentId ? await herAssignment(manager, pupil, source.assignmentId) : null,
    };
  }

  private async snapshot(sitting: Sitting, run: HostedRun): Promise<Snapshot> {
    const { manager, assignment, pupil, source } = sitting;
    const { runId, step, game } = run.row;
    const table = TABLES[game];
    const progress = assignment && (await progressOf(manager, assignment, [pupil.id]))(pupil.id);
    return {
      ...{ runId, step, clockMs: run.clockMs, deadlineMs: table.game.deadline(run.state) },
      receipt: this.signatures.sign('turn', `${runId} ${step}`),
      title: assignment?.title ?? (source.setId === null ? '' : (await this.sets.current(manager, source.setId)).title),
      goal: progress && { ...assignment.goal, done: progress.done },
      ...(await table.screen(sitting, run, run.events)),
    };
  }
}
