// Real runs, played by bots and checked by the server like anybody's.
import type { INestApplication } from '@nestjs/common';
import { prepareGameSchema, rankCandySchema } from '@teneffus/contracts';
import { Table, type Random } from '@teneffus/engine';
import { match3Game } from '@teneffus/games/match3';
import { DEFAULT_CARD_OPTIONS, QuizDealer, quizGame, type QuizSetup } from '@teneffus/games/quiz';
import { DEFAULT_WORD_OPTIONS } from '@teneffus/games/word';
import { faceOf } from '@teneffus/questions';
import { DataSource } from 'typeorm';
import { playBattle } from '../battle/battle-bot';
import { BattleService } from '../battle/battle.service';
import { CandyService } from '../candy/candy.service';
import { LevelPacks } from '../candy/level-packs';
import { GamesService } from '../games/games.service';
import { GAMES } from '../runs/game-registry';
import { appendToLog } from '../runs/run-log';
import { RunRow } from '../runs/run.entities';
import { SetRow } from '../sets/set.entities';

const TEAM_NAMES = ['Aslanlar', 'Kartallar', 'Yunuslar'];
const NICKNAMES = ['Şimşek', 'Pofuduk', 'Kaptan', 'Limon', 'Roket'];
/** The one whose leaderboard the console opens on. */
const RANKED_GRADE = 3;

/** A quiz that a class has played on the board, and a word game that waits for it. */
export async function fillBoardGames(
  app: INestApplication,
  teacherId: string,
  className: string,
  random: Random,
): Promise<void> {
  const dataSource = app.get(DataSource);
  const prepare = async (starterKey: string, options: object) => {
    const { id: setId } = await dataSource.manager.findOneByOrFail(SetRow, { starterKey });
    return app
      .get(GamesService)
      .prepare(teacherId, prepareGameSchema.parse({ ...options, setId, className, teamNames: TEAM_NAMES }));
  };
  const { id } = await prepare('maths-4', { ...DEFAULT_CARD_OPTIONS, game: 'quiz', secondGo: false });
  await prepare('turkish-3', { ...DEFAULT_WORD_OPTIONS, game: 'word' });

  const run = await dataSource.manager.findOneByOrFail(RunRow, { id });
  const setup = run.setup as QuizSetup;
  const table = new Table(quizGame, setup, run.seed);
  const dealer = () => new QuizDealer(setup, run.seed, table.inputs);
  for (const question of setup.set.questions) {
    table.send({ type: 'next' });
    const asked = dealer().ask(null);
    if (asked) table.send(asked);
    const likely = [...question.answers, ...question.answers, ...faceOf(question).choices];
    for (const team of TEAM_NAMES.keys()) table.send(dealer().judge(random.pick(likely), team));
    table.send({ type: 'reveal' });
  }
  table.send({ type: 'next' });
  await dataSource.transaction((manager) =>
    appendToLog(manager, GAMES.quiz, run, { from: 0, inputs: table.inputs, clockMs: 0 }),
  );
}

export async function fillLeaderboards(app: INestApplication, random: Random): Promise<void> {
  const [battles, candy, packs] = [app.get(BattleService), app.get(CandyService), app.get(LevelPacks)];
  const version = await packs.publishedVersion();
  const level = await packs.level(1, version);
  for (const nickname of NICKNAMES) {
    const battle = await battles.begin(RANKED_GRADE);
    const { inputs } = playBattle(battle, RANKED_GRADE, random.between(20, 150));
    await battles.rank({ ticket: battle.ticket ?? '', nickname, inputs }, 'demo');

    for (const { seed, ticket } of candy.issueTickets().tickets) {
      const table = new Table(match3Game, { level }, seed);
      for (let { hint } = table.view(); hint; { hint } = table.view()) table.send({ type: 'swap', ...hint });
      if (table.result().outcome !== 'won') continue;
      const win = { ticket, version, nickname, levelId: level.id, mode: 'classic', inputs: table.inputs };
      await candy.rank(rankCandySchema.parse(win), 'demo');
      break;
    }
  }
}
