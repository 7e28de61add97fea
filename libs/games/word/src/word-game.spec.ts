import { HOST } from '@teneffus/engine';
import { describeConformance } from '@teneffus/engine/testing';
import { dealWords, TURN_ORDERS, WORD_INTENTS, wordGame } from '.';
import { DEFAULT_STARTER_SETS } from './starter';

const cards = DEFAULT_STARTER_SETS.tr.words.map(([answer, clue]) => ({
  questionId: answer,
  revision: 1,
  skill: 's',
  clue,
  answer,
}));
const usualMoves = WORD_INTENTS.filter((type) => type !== 'end-game' && type !== 'finish-after-round');

describeConformance(wordGame, {
  setup: (random) =>
    dealWords(
      { language: 'tr', cards },
      {
        teamCount: 1 + random.below(6),
        wordsPerTeam: 1 + random.below(5),
        gameSeconds: random.pick([30, 300]),
        guessSeconds: random.pick([5, 30]),
        order: random.pick(TURN_ORDERS),
        peek: true,
      },
      random.below(1000),
    ),

  move: (random) => ({
    waitMs: random.pick([0, 0, 300, 1000, 4000]),
    seat: random.below(20) === 0 ? 0 : HOST,
    intent: { type: random.pick(random.below(25) === 0 ? WORD_INTENTS : usualMoves) },
  }),

  audience: ['board', 0, 1],

  /** The secrets are the closed letters, the words and clues still to come, and the generator. */
  withOtherSecrets(state) {
    const disguise = (card, seat, index) => {
      if (state.ended.some((word) => word.seat === seat && word.card === index)) return card;
      const isOpen = state.turn.seat === seat && state.turn.card === index && state.phase.kind !== 'handover';
      if (!isOpen) return { ...card, questionId: 'x', clue: 'x', answer: 'xx' };
      const answer = Array.from(card.answer, (letter, place) => (state.opened.includes(place) ? letter : 'x'));
      return { ...card, questionId: 'x', answer: answer.join('') };
    };
    const hands = state.setup.hands.map((hand, seat) => hand.map((card, index) => disguise(card, seat, index)));
    return { ...state, random: [1, 2, 3, 4], setup: { ...state.setup, hands } };
  },
});
