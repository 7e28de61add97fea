import { describeLiveConformance } from '@teneffus/engine/testing';
import { dealShow, guessMove, showGame } from './index';

const QUESTIONS = [
  { type: 'choice', choices: ['a', 'b', 'c', 'd'], answers: ['a'], explanation: 'Because' },
  { type: 'boolean', answers: ['true'] },
  { type: 'text', answers: ['seven'] },
  { type: 'number', answers: ['7'] },
].map((question, row) => ({ id: `q${row}`, revision: 1, skill: 's', prompt: '?', ...question }));
const SET = { language: 'tr', forgivesLetters: false, forgivesSlip: false, questions: QUESTIONS };
const OTHER_KEY = { answers: ['other'], explanation: 'Another reason', tolerance: '1' };

describeLiveConformance(showGame, {
  setup: (random) =>
    dealShow(
      SET,
      {
        ...{ teamCount: random.pick([0, 2]), advancesAlone: random.below(2) === 0, speedPoints: random.below(4) > 0 },
        ...{ questionCount: random.between(1, 4), seconds: 5 },
      },
      random.below(1000),
    ),
  move(random, state) {
    const seat = random.below(state.players.length + 1);
    const move = guessMove(showGame.view(state, seat), random);
    const intent = { type: 'answered', ...move, right: random.below(2) === 0 };
    return move && { waitMs: random.below(1500), seat, intent };
  },
  audience: ['board', 0, 1, 2],
  withOtherSecrets({ round, ...state }) {
    const questions = state.questions.map((question) => ({ ...question, key: OTHER_KEY }));
    if (!round || round.reveal) return { ...state, questions, round };
    const slots = round.slots.map((slot) => (slot?.given ? { ...slot, right: !slot.right } : slot));
    return { ...state, questions, round: { ...round, slots, question: { ...round.question, key: OTHER_KEY } } };
  },
});
