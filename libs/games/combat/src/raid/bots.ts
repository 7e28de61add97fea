import { advanceAll, HOST, Random, type Input, type Seat } from '@teneffus/engine';
import type { EnemyTable } from '../table';
import { raidGame, type RaidTypes } from './raid-game';
import { drawRaid } from './setup';
import type { Dealing, RaidIntent, RaidState } from './state';
import { wantsQuestion } from './turns';

const TICK_MS = 500;
/** Each bot has a usual time for an answer between these, and takes from half to one and a half times that. */
const THINKING_MS = { least: 6000, most: 14_000 };
const READING_MS = 4000;
/** Each bot is up to this many points better or worse than its class. */
const SPREAD_PERCENT = 10;
const QUESTION: Omit<Dealing, 'player'> = {
  ...{ type: 'asked', question: { id: 'bot', revision: 0, skill: 'bot' } },
  ...{ limitMs: null, row: null, isRetry: false },
};

export interface BotClass {
  size: number;
  /** From 0 to 1. */
  accuracy: number;
  layer: number;
}

export interface RaidFigures {
  /** The share of raids that were won without a rally. */
  winRate: number;
  /** These are medians, of raids that are rallied until they are won. */
  minutes: number;
  questionsEach: number;
  rallies: number;
  /** The least that the class's HP came to, in per cent. */
  lowestHp: number;
}

/** Plays whole raids through the game's own step. The figures depend only on the seed. */
export function simulateRaids(table: EnemyTable, bots: BotClass, runs: number, seed = 1): RaidFigures {
  const random = Random.fromSeed(seed);
  const raids = Array.from({ length: runs }, () => playRaid(table, bots, random));
  const median = (name: keyof (typeof raids)[number]) =>
    Math.round(raids.map((raid) => raid[name]).sort((a, b) => a - b)[Math.floor(runs / 2)] ?? 0);
  return {
    winRate: raids.filter(({ rallies }) => rallies === 0).length / runs,
    minutes: median('minutes'),
    questionsEach: median('questionsEach'),
    rallies: median('rallies'),
    lowestHp: median('lowestHp'),
  };
}

function playRaid(
  table: EnemyTable,
  { size, accuracy, layer }: BotClass,
  random: Random,
): Omit<RaidFigures, 'winRate'> {
  const seed = random.below(2 ** 31);
  const setup = drawRaid(table, { set: null, skills: [], layer, pace: 'off', advancesAlone: true }, seed);
  const bots = Array.from({ length: size }, () => ({
    percent: 100 * accuracy + random.between(-SPREAD_PERCENT, SPREAD_PERCENT),
    thinkingMs: random.between(THINKING_MS.least, THINKING_MS.most),
    busyUntilMs: 0,
  }));
  let state: RaidState = raidGame.start(setup, seed);
  let [atMs, inputCount, questions] = [0, 0, 0];
  const fullHp = state.field.playerHp;
  let lowestHp = fullHp;
  const batch: Input<RaidIntent>[] = [];
  const send = (intent: RaidIntent, seat: Seat = HOST) =>
    batch.push({ ...intent, id: String(inputCount++), seat, atMs });

  for (const seat of bots.keys()) send({ type: 'join', timeFactor: 1, fewerChoices: false }, seat);
  send({ type: 'start' });
  while (state.stage !== 'over') {
    ({ state } = advanceAll<RaidTypes>(raidGame, { state, inputCount }, atMs, batch.splice(0)));
    lowestHp = Math.min(lowestHp, state.field.playerHp);
    atMs += TICK_MS;
    if (state.phase.kind === 'down') send({ type: 'rally' });

    for (const [seat, bot] of bots.entries()) {
      const { turn, number = 0 } = state.fighters[seat] ?? {};
      if (wantsQuestion(state, seat)) {
        send({ ...QUESTION, player: seat });
        bot.busyUntilMs = atMs + (bot.thinkingMs * random.between(50, 150)) / 100;
      } else if (atMs >= bot.busyUntilMs && turn?.kind === 'question') {
        send({ type: 'answered', number, given: '', right: random.below(100) < bot.percent }, seat);
        bot.busyUntilMs = atMs + READING_MS;
        questions++;
      } else if (atMs >= bot.busyUntilMs && turn?.kind === 'correction') {
        send({ type: 'proceed', number }, seat);
      }
    }
  }
  return {
    minutes: atMs / 60_000,
    questionsEach: questions / size,
    rallies: state.field.checkpoint.defeats,
    lowestHp: (100 * lowestHp) / fullHp,
  };
}
