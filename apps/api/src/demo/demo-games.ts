import type { INestApplication } from '@nestjs/common';
import { prepareGameSchema, rankCandySchema } from '@teneffus/contracts';
import { Table, type Random } from '@teneffus/engine';
import { withWin, type Beaten } from '@teneffus/games/combat';
import { match3Game } from '@teneffus/games/match3';
import { DEFAULT_CARD_OPTIONS, QuizDealer, quizGame, type QuizSetup } from '@teneffus/games/quiz';
import { DEFAULT_WORD_OPTIONS } from '@teneffus/games/word';
import { faceOf } from '@teneffus/questions';
import { DataSource } from 'typeorm';
import { playBattle } from '../battle/battle-bot';
import { BattleService } from '../battle/battle.service';
import { CandyService } from '../candy/candy.service';
import { LevelPacks } from '../candy/level-packs';
import type { PupilRow } from '../classes/class.entities';
import { insertAll } from '../database/queries';
import { GamesService } from '../games/games.service';
import { CampaignRow } from '../play/play.entities';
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
  pupils: readonly PupilRow[],
  random: Random,
): Promise<void> {
  const dataSource = app.get(DataSource);
  const classId = pupils[0]?.classId;
  const present = pupils.filter((pupil) => pupil.classId === classId).slice(0, -1);
  const teams = TEAM_NAMES.map((_, team) =>
    present.filter((_, place) => place % TEAM_NAMES.length === team).map(({ id }) => id),
  );
  const lineup = { className: '', teamNames: TEAM_NAMES, classList: { classId, teams } };
  const prepare = async (starterKey: string, options: object) => {
    const { id: setId } = await dataSource.manager.findOneByOrFail(SetRow, { starterKey });
    return app.get(GamesService).prepare(teacherId, prepareGameSchema.parse({ ...options, ...lineup, setId }));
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

/** Real runs, played by bots and checked by the server like anybody's. */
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

/** Each pupil has cleared a few layers, and met their enemies. */
export async function fillCampaigns(app: INestApplication, pupils: readonly PupilRow[], random: Random): Promise<void> {
  const { foes } = (await app.get(BattleService).begin(null)).setup;
  const campaigns = pupils.map(({ id: pupilId }) => {
    const cleared = random.between(1, 4);
    const beaten = foes.slice(0, cleared).flat().reduce<Beaten[]>(withWin, []);
    return { pupilId, beaten, checkpoint: { layer: cleared + 1, combo: random.between(0, 10), defeats: 0 } };
  });
  await insertAll(app.get(DataSource).manager, CampaignRow, campaigns);
}
