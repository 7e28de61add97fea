import { Injectable } from '@nestjs/common';
import type { CandyBests, CandyTickets, CandyWin } from '@teneffus/contracts';
import { DataSource, IsNull } from 'typeorm';
import { ClassRow, PupilRow } from '../classes/class.entities';
import { ApiError, notFound } from '../http/api-error';
import { Allowance } from '../limits/allowance';
import { CandyWinRow } from './candy-win.entity';
import { Tickets } from './tickets';

@Injectable()
export class PupilCandyService {
  /** For each pupil. The burst takes all that a long outage held back. */
  private readonly replays = new Allowance({ burst: 60, refillMs: 5000 });

  constructor(
    private readonly dataSource: DataSource,
    private readonly tickets: Tickets,
  ) {}

  async bests(pupilId: string): Promise<CandyBests> {
    const bests = await this.dataSource.query<CandyBests['bests']>(
      `SELECT mode, level_id AS "levelId", max(stars) AS stars, max(score) AS score
       FROM candy_wins WHERE pupil_id = $1 GROUP BY mode, level_id ORDER BY mode, level_id`,
      [pupilId],
    );
    return { bests };
  }

  issueTickets(pupilId: string): CandyTickets {
    return this.tickets.issue('pupil-candy', { pupilId });
  }

  /** The ticket alone says whose win it is, since another child may be at the computer by now. */
  async storeOnce(win: CandyWin): Promise<void> {
    const { manager } = this.dataSource;
    const { pupilId, ...ticket } = this.tickets.read('pupil-candy', win.ticket);
    if (await manager.existsBy(CandyWinRow, { id: ticket.id })) return;
    this.replays.take(pupilId);

    const pupil = await manager.findOneBy(PupilRow, { id: pupilId, leftAt: IsNull() });
    if (!pupil) throw notFound('pupil');
    if (!(await manager.existsBy(ClassRow, { id: pupil.classId, archivedAt: IsNull() }))) {
      throw new ApiError('class-archived', 'Her class is archived');
    }

    const { stars, score } = (await this.tickets.replayWin(ticket, win)).result;
    const row = { id: ticket.id, pupilId, mode: win.mode, levelId: win.levelId, stars, score, wonAt: new Date() };
    await manager.createQueryBuilder().insert().into(CandyWinRow).values(row).orIgnore().execute();
  }
}
