import { Injectable } from '@nestjs/common';
import type { Appended, AppendInputs, BoardPupils, OpenedCode, OpenedGame } from '@teneffus/contracts';
import type { Game } from '@teneffus/engine';
import type { FastifyReply } from 'fastify';
import { DataSource, IsNull, Not } from 'typeorm';
import { UserRow } from '../accounts/user.entity';
import { FOR_UPDATE } from '../database/locks';
import { ApiError, notFound } from '../http/api-error';
import { Allowance } from '../limits/allowance';
import { KnownDevices } from '../limits/known-devices';
import { networkOf } from '../limits/network-of';
import { findOpenRoom } from '../live/http/room-rows';
import { toPlaySet } from '../practice/play-set';
import { PracticeCodeRow } from '../practice/practice-code.entity';
import { findOpenLesson } from '../pupils/lesson-rows';
import { shortName } from '../pupils/short-names';
import { rulesFor } from '../runs/game-registry';
import { appendToLog, readLog } from '../runs/run-log';
import { RunRow, SeatRow, type PreparedRun } from '../runs/run.entities';
import { seatedPupils, seatNames } from '../runs/seats';
import { mayRead } from '../sets/set-rows';
import { SetRow } from '../sets/set.entities';
import { DAY_MS } from '../time';
import { newToken, sameToken } from '../tokens';

/** With an owner, it opens only while her account is enabled. */
type Coded = Pick<PreparedRun, 'id' | 'codeExpiresAt'> & { ownerId: string | null };

/** What a device may do with a code: open that one set or game, and add to the game's log. */
@Injectable()
export class BoardService {
  private readonly wrongCodes = new Allowance({ burst: 15, refillMs: 20_000 });
  /** For each game or set. Otherwise whoever knows one code could get any number of fresh counts to guess others with. */
  private readonly newDevices = new Allowance({ burst: 3, refillMs: DAY_MS });

  constructor(
    private readonly dataSource: DataSource,
    private readonly devices: KnownDevices,
  ) {}

  async open(code: string, reply: FastifyReply): Promise<OpenedGame> {
    return this.toBoard(await this.admit(reply, () => this.findGame(code)));
  }

  /** A pupil is not told which kind of code she has, so one route takes them all. */
  async enter(code: string, reply: FastifyReply): Promise<OpenedCode> {
    const found = await this.admit(
      reply,
      async () =>
        (await this.findGame(code)) ??
        (await this.findSet(code)) ??
        (await this.findLesson(code)) ??
        this.findRoom(code),
    );
    if ('entry' in found) return found.entry;
    return 'set' in found
      ? { kind: 'set', set: toPlaySet(found.set) }
      : { kind: 'game', game: await this.toBoard(found) };
  }

  /** Works after the code has expired too: a board that was offline may bring its result late. */
  append(id: string, authorization: string, batch: AppendInputs): Promise<Appended> {
    return this.dataSource.transaction(async (manager) => {
      const run = heldBy(authorization, await manager.findOne(RunRow, { where: { id }, ...FOR_UPDATE }));
      return { inputCount: await appendToLog(manager, currentRules(run), run, batch) };
    });
  }

  /** Unlike the log, the names are given only for as long as the code would open the game to be played. */
  async pupils(id: string, authorization: string): Promise<BoardPupils> {
    const { manager } = this.dataSource;
    const run = heldBy(authorization, await manager.findOneBy(RunRow, { id }));
    if (!(await manager.existsBy(UserRow, { id: run.ownerId, disabled: false }))) throw notFound('game');
    if (run.status === 'finished' || run.status === 'closed') throw new ApiError('run-closed', 'The game is over');
    if (run.codeExpiresAt <= new Date()) throw new ApiError('code-expired', 'The code has expired');

    const seated = (await seatedPupils(manager, run)).flatMap(({ seat, team, pupil }) =>
      pupil && pupil.classId === run.classId && !pupil.leftAt ? [{ seat, team, pupil }] : [],
    );
    const pupils = seated.map(({ pupil }) => pupil);
    return {
      pupils: seated.map(({ seat, team, pupil }) => ({
        ...{ seat, team, name: shortName(pupil, pupils) },
        ...(run.game === 'class-battle' && { settings: pupil.settings }),
      })),
    };
  }

  private async admit<Found extends Coded>(reply: FastifyReply, find: () => Promise<Found | null>): Promise<Found> {
    const device = this.devices.recall(reply.request, 'board');
    const found = await this.wrongCodes.guard(device ?? networkOf(reply.request.ip), async () => {
      const holder = await find();
      // Disabling a teacher also stops her codes.
      const teacher = holder?.ownerId && { id: holder.ownerId, disabled: false };
      return !teacher || (await this.dataSource.manager.existsBy(UserRow, teacher)) ? holder : null;
    });
    if (!found) throw new ApiError('code-unknown', 'No game has this code');
    if (found.codeExpiresAt <= new Date()) throw new ApiError('code-expired', 'The code has expired');
    if (!device && this.newDevices.tryTake(found.id)) this.devices.remember(reply, 'board', newToken());
    return found;
  }

  private async findGame(code: string): Promise<PreparedRun | null> {
    return (await this.dataSource.manager.findOneBy(RunRow, { code })) as PreparedRun | null;
  }

  /** A set that is deleted, or no longer shared with the teacher who made the code, does not open. */
  private async findSet(code: string): Promise<(Coded & { set: SetRow }) | null> {
    const { manager } = this.dataSource;
    const row = await manager.findOneBy(PracticeCodeRow, { code });
    const set = row && (await manager.findOneBy(SetRow, { id: row.setId }));
    if (!set || set.deletedAt || !mayRead(row.ownerId, set)) return null;
    return { id: set.id, ownerId: row.ownerId, codeExpiresAt: row.expiresAt, set };
  }

  private async findLesson(code: string): Promise<(Coded & { entry: OpenedCode }) | null> {
    const lesson = await findOpenLesson(this.dataSource.manager, { code });
    return (
      lesson && {
        id: lesson.id,
        ownerId: null,
        codeExpiresAt: lesson.expiresAt,
        entry: { kind: 'lesson', key: lesson.key },
      }
    );
  }

  private async findRoom(code: string): Promise<(Coded & { entry: OpenedCode }) | null> {
    const { manager } = this.dataSource;
    const room = (await findOpenRoom(manager, { boardCode: code })) ?? (await findOpenRoom(manager, { pin: code }));
    if (!room) return null;
    const { runId: id, pin, closesAt: codeExpiresAt } = room;
    const [role, key] = code === pin ? (['player', room.joinKey] as const) : (['board', room.boardKey] as const);
    return { id, ownerId: null, codeExpiresAt, entry: { kind: 'room', role, pin, key } };
  }

  private async toBoard(run: PreparedRun): Promise<OpenedGame> {
    const { manager } = this.dataSource;
    const { id: game, rulesVersion } = currentRules(run);
    const { id, title, className, clockMs, setup, seed } = run;
    const hasPupils = await manager.existsBy(SeatRow, { runId: id, team: Not(IsNull()) });
    return {
      ...{ id, title, className, clockMs },
      ...(hasPupils && { hasPupils }),
      token: run.status === 'finished' ? null : run.boardToken,
      seatNames: (await seatNames(manager, [run]))(run),
      run: { game, rulesVersion, setup, seed, inputs: await readLog(manager, id) },
    };
  }
}

function heldBy(authorization: string, run: RunRow | null): PreparedRun {
  if (!run?.boardToken || !sameToken(authorization.replace(/^bearer +/i, ''), run.boardToken)) throw notFound('game');
  return run as PreparedRun;
}

function currentRules(run: RunRow): Game {
  const game = rulesFor(run);
  if (!game) throw new ApiError('run-closed', 'The game was made under older rules. Its result is in the history');
  return game;
}
