import { HOST } from '@teneffus/engine';
import { describeConformance } from '@teneffus/engine/testing';
import { quizGame } from './quiz-game';

const IDS = ['a', 'b', 'c', 'd'];
const ask = (random) => ({
  type: 'asked',
  question: { id: random.pick(IDS), revision: 1, skill: 'skill' },
  limitMs: random.pick([null, 3000, 20_000]),
  order: random.shuffled([0, 1, 2]),
});
const answer = (random) => ({ type: 'answered', given: 'x', right: random.below(3) === 0, by: random.below(3) });
const withdraw = (random) => ({ type: 'withdrawn', by: random.below(3) });
const press = (random) => ({ type: random.below(100) === 0 ? 'end' : random.pick(['reveal', 'next', 'second-go']) });

describeConformance(quizGame, {
  setup(random) {
    const form = random.pick(['solo', 'cards']);
    return {
      form,
      seatCount: form === 'solo' ? 1 : random.between(1, 6),
      offersSecondGo: random.below(4) > 0,
      set: { questions: IDS.slice(random.below(IDS.length)).map((id) => ({ id })) },
    };
  },
  move: (random) => ({
    waitMs: random.below(2000),
    seat: random.below(20) === 0 ? 0 : HOST,
    intent: random.pick([ask, ask, answer, answer, answer, withdraw, press, press])(random),
  }),
  audience: ['board', HOST, 0],
  withOtherSecrets: (state) => ({
    ...state,
    rounds: state.rounds.map((round) =>
      round.tookMs === null ? { ...round, marks: round.marks.map((mark) => ({ ...mark, right: !mark.right })) } : round,
    ),
  }),
});
