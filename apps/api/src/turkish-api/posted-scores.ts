import { Injectable } from '@nestjs/common';
import type { Posting, PostScore, SetPosting, TurkishScore } from '@teneffus/contracts';
import { DataSource, type EntityManager } from 'typeorm';
import { boardOf, LevelPacks } from '../candy/level-packs';
import { lockUntilCommit } from '../database/locks';
import { ApiError } from '../http/api-error';
import { Leaderboards } from '../leaderboards/leaderboards.service';
import { isRude, playerKey } from '../leaderboards/nicknames';
import { Allowance } from '../limits/allowance';
import { SchoolRow, THE_SCHOOL } from '../school/school.entity';
import { PostedScoreRow } from './posted-score.entity';

const BEST = 10;

/** The Turkish API's leaderboard: scores that were merely posted, among those that were replayed. */
@Injectable()
export class PostedScores {
  private readonly posts = new Allowance({ burst: 120, refillMs: 1000 });

  constructor(
    private readonly dataSource: DataSource,
    private readonly packs: LevelPacks,
    private readonly leaderboards: Leaderboards,
  ) {}

  async best(levelId: number): Promise<TurkishScore[]> {
    const board = boardOf(await this.packs.level(levelId), 'classic');
    const { items } = await this.leaderboards.page(board, { page: 1, pageSize: BEST });
    const replayed = items.map(({ nickname, score, reach, rankedAt }) => ({
      isim: nickname,
      skor: score,
      yildiz: reach,
      tarih: rankedAt,
      dogrulandi: true,
    }));
    const posted = (await postedOn(this.dataSource.manager, board)).map(({ name, score, stars, postedAt }) => ({
      isim: name,
      skor: score,
      yildiz: stars,
      tarih: postedAt.toISOString(),
      dogrulandi: false,
    }));
    // A name may stand twice, or anybody could hide a replayed score by posting under it.
    return [...replayed, ...posted].sort((a, b) => b.skor - a.skor).slice(0, BEST);
  }

  /** Keeps only what can be shown, so an open route cannot fill the disk. */
  async add({ levelId, isim: name, skor: score, yildiz: stars }: PostScore, network: string): Promise<void> {
    this.posts.take(network);
    if (!(await this.describe()).isOpen) throw new ApiError('posting-closed', 'An admin has closed this route');
    if (isRude(name)) throw new ApiError('nickname-refused', 'Choose another name');
    const key = { board: boardOf(await this.packs.level(levelId), 'classic'), player: playerKey(name) };

    await this.dataSource.transaction(async (manager) => {
      await lockUntilCommit(manager, 'leaderboards');
      const earlier = await manager.findOneBy(PostedScoreRow, key);
      if (earlier && earlier.score >= score) return;
      await manager.save(PostedScoreRow, { ...key, name, score, stars, postedAt: new Date() });
      await manager.remove((await postedOn(manager, key.board)).slice(BEST));
    });
  }

  async describe(): Promise<Posting> {
    const { manager } = this.dataSource;
    const { takesPostedScores } = await manager.findOneByOrFail(SchoolRow, THE_SCHOOL);
    return { isOpen: takesPostedScores, count: await manager.count(PostedScoreRow) };
  }

  async set({ isOpen }: SetPosting): Promise<Posting> {
    await this.dataSource.manager.update(SchoolRow, THE_SCHOOL, { takesPostedScores: isOpen });
    return this.describe();
  }

  async erase(): Promise<Posting> {
    await this.dataSource.manager.deleteAll(PostedScoreRow);
    return this.describe();
  }
}

function postedOn(manager: EntityManager, board: string): Promise<PostedScoreRow[]> {
  return manager.find(PostedScoreRow, { where: { board }, order: { score: 'DESC', postedAt: 'ASC' } });
}
