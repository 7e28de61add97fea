import { HOST, Random } from '@teneffus/engine';
import { describeLiveConformance, Table } from '@teneffus/engine/testing';
import { buzzerGame, dealBuzzer } from '.';
import { DEFAULT_STARTER_SETS } from '../starter';

const questions = DEFAULT_STARTER_SETS.tr.words.map(([answer, prompt]) => ({
  id: answer,
  revision: 1,
  skill: 's',
  type: 'text',
  prompt,
  answers: [answer],
  choices: [],
}));

const setup = (random) =>
  dealBuzzer(
    { language: 'tr', questions },
    {
      teamCount: random.between(2, 6),
      wordCount: random.between(1, 6),
      gameSeconds: random.pick([30, 300]),
      guessSeconds: random.pick([5, 30]),
      advancesAlone: random.below(3) > 0,
    },
    random.below(1000),
  );

const HOST_MOVES = ['open-letter', 'start-guess', 'show-word', 'judge-right', 'judge-wrong', 'flip-verdict'];

function move(random, state) {
  const waitMs = random.pick([0, 0, 300, 1000, 4000]);
  const word = state.turn.card + random.pick([0, 1, 1, 1]);
  if (random.below(3) > 0) {
    const intent = { type: random.pick(HOST_MOVES), word, team: random.below(4), isRight: random.below(2) === 0 };
    return { waitMs, seat: HOST, intent };
  }
  return { waitMs, seat: random.below(4), intent: { type: 'buzz', word, pressedAtMs: state.nowMs + waitMs } };
}

describeLiveConformance(buzzerGame, {
  setup,
  move,
  audience: ['board', 0, 1],

  /** The secrets are the closed letters, the words and clues still to come, and the generator. */
  withOtherSecrets(state) {
    const disguise = (card, index) => {
      const isOpen = state.stage === 'playing' && state.turn.card === index;
      if (index < state.ended.length || (isOpen && state.isShown)) return card;
      if (!isOpen) return { ...card, questionId: 'x', clue: 'x', answer: 'xx' };
      const answer = Array.from(card.answer, (letter, place) => (state.opened.includes(place) ? letter : 'x'));
      return { ...card, questionId: 'x', answer: answer.join('') };
    };
    const hands = [state.setup.hands[0].map(disguise)];
    return { ...state, random: [1, 2, 3, 4], setup: { ...state.setup, hands } };
  },
});

describe('in any play', () => {
  it('scores and answers are those that a bystander notes from the accepted moves', () => {
    let answerCount = 0;
    for (let seed = 0; seed < 60; seed++) {
      const random = Random.fromSeed(seed);
      const table = new Table(buzzerGame, { ...setup(random), advancesAlone: true }, seed);
      for (const seat of [0, 1, 2, 3]) table.send({ type: 'join', timeFactor: 1, fewerChoices: false }, seat);
      table.send({ type: 'start' });

      // A guess is lost unless it is judged right, since the clock ends every one that is not judged.
      const guesses = new Map();
      while (table.state.stage !== 'over') {
        const { waitMs, seat, intent } = move(random, table.state);
        table.wait(waitMs);
        const value = table.view().question?.value;
        if (table.send(intent, seat)) continue;
        if (intent.type === 'buzz' || intent.type === 'start-guess') {
          expect(guesses.has(intent.word)).toBe(false);
          const team = seat === HOST ? intent.team : seat % table.setup.teamCount;
          guesses.set(intent.word, { seat, team, value, right: false });
        }
        if (intent.type === 'judge-right') guesses.get(intent.word).right = true;
        if (intent.type === 'flip-verdict') guesses.get(intent.word).right = intent.isRight;
      }

      const scores = Array(table.setup.teamCount).fill(0);
      for (const { team, value, right } of guesses.values()) scores[team] += right ? value : -value;
      const answers = [...guesses.values()].flatMap(({ seat, right }) => (seat === HOST ? [] : { seat, right }));
      expect(table.view().scores).toEqual(scores);
      expect(table.result().answers).toMatchObject(answers);
      answerCount += answers.length;
    }
    expect(answerCount).toBeGreaterThan(60);
  });
});

describe('the deal', () => {
  const options = { teamCount: 4, wordCount: 7, gameSeconds: 300, guessSeconds: 30, advancesAlone: true };

  it('draws one list for all teams, shortest first', () => {
    const { hands } = dealBuzzer({ language: 'tr', questions }, options, 1);
    expect(hands.map((hand) => hand.map(({ answer }) => answer.length))).toEqual([[4, 5, 6, 7, 8, 9, 10]]);
  });

  it('gives nothing for a set with no word', () => {
    const numbers = [{ ...questions[0], type: 'number', answers: ['12'] }];
    expect(dealBuzzer({ language: 'tr', questions: numbers }, options, 1)).toBeNull();
  });
});
