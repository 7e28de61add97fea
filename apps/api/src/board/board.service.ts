import { Injectable } from '@nestjs/common';
import type { Appended, AppendInputs, OpenedGame } from '@teneffus/contracts';
import type { Game } from '@teneffus/engine';
import type { FastifyReply } from 'fastify';
import { DataSource } from 'typeorm';
import { UserRow } from '../accounts/user.entity';
import { FOR_UPDATE } from '../database/locks';
import { ApiError, notFound } from '../http/api-error';
import { Allowance } from '../limits/allowance';
import { KnownDevices } from '../limits/known-devices';
import { networkOf } from '../limits/network-of';
import { rulesFor } from '../runs/game-registry';
import { appendToLog, readLog } from '../runs/run-log';
import { RunRow, type PreparedRun } from '../runs/run.entities';
import { seatNames } from '../runs/seats';
import { DAY_MS } from '../time';
import { newToken, sameToken } from '../tokens';

/** What a board may do with a code: open that one game, and add to its log. */
@Injectable()
export class BoardService {
  private readonly wrongCodes = new Allowance({ burst: 15, refillMs: 20_000 });
  /** For each game. Otherwise whoever knows one code could get any number of fresh counts to guess others with. */
  private readonly newDevices = new Allowance({ burst: 3, refillMs: DAY_MS });

  constructor(
    private readonly dataSource: DataSource,
    private readonly devices: KnownDevices,
  ) {}

  async open(code: string, reply: FastifyReply): Promise<OpenedGame> {
    const { manager } = this.dataSource;
    const device = this.devices.recall(reply.request, 'board');
    const run = await this.wrongCodes.guard(device ?? networkOf(reply.request.ip), () => this.findByCode(code));
    if (!run) throw new ApiError('code-unknown', 'No game has this code');
    if (run.codeExpiresAt <= new Date()) throw new ApiError('code-expired', 'The code has expired');
    const { id: game, rulesVersion } = currentRules(run);

    if (!device && this.newDevices.tryTake(run.id)) this.devices.remember(reply, 'board', newToken());
    const { id, title, className, clockMs, setup, seed } = run;
    return {
      ...{ id, title, className, clockMs },
      token: run.status === 'finished' ? null : run.boardToken,
      seatNames: (await seatNames(manager, [run]))(run),
      run: { game, rulesVersion, setup, seed, inputs: await readLog(manager, id) },
    };
  }

  /** Works after the code has expired too: a board that was offline may bring its result late. */
  append(id: string, authorization: string, batch: AppendInputs): Promise<Appended> {
    return this.dataSource.transaction(async (manager) => {
      const run = await manager.findOne(RunRow, { where: { id }, ...FOR_UPDATE });
      if (!run?.boardToken || !sameToken(authorization.replace(/^bearer +/i, ''), run.boardToken))
        throw notFound('game');
      return { inputCount: await appendToLog(manager, currentRules(run), run, batch) };
    });
  }

  /** Disabling a teacher also stops her codes. */
  private async findByCode(code: string): Promise<PreparedRun | null> {
    const { manager } = this.dataSource;
    const run = (await manager.findOneBy(RunRow, { code })) as PreparedRun | null;
    return run && (await manager.existsBy(UserRow, { id: run.ownerId, disabled: false })) ? run : null;
  }
}

function currentRules(run: RunRow): Game {
  const game = rulesFor(run);
  if (!game) throw new ApiError('run-closed', 'The game was made under older rules. Its result is in the history');
  return game;
}
