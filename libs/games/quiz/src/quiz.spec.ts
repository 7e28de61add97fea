import { Table } from '@teneffus/engine/testing';
import { dealCards, dealSolo, DEFAULT_CARD_OPTIONS, findMisdeal, QuizDealer, quizGame, starsFor } from './index';

const setOf = (questions) => ({
  ...{ id: 'set', title: 'Set', language: 'tr', forgivesLetters: false, forgivesSlip: false },
  questions: questions.map((question, row) => ({ id: `q${row}`, revision: 1, skill: 's', prompt: '?', ...question })),
});
const choice = (more = {}) => ({ type: 'choice', choices: ['yes', 'no', 'n2', 'n3'], answers: ['yes'], ...more });
const choices = (count) => setOf(Array.from({ length: count }, () => choice()));

/** A table whose dealer asks whenever it is its turn. */
class Quiz extends Table {
  constructor(setup) {
    super(quizGame, setup, 7);
    this.deal();
  }
  get dealer() {
    return new QuizDealer(this.setup, this.seed, this.inputs);
  }
  deal() {
    if (this.view().phase === 'dealing') this.send(this.dealer.ask(this.view().dueQuestionId));
  }
  press(...types) {
    for (const type of types) {
      expect(this.send({ type })).toBeUndefined();
      this.deal();
    }
  }
  answer(given, seat = 0) {
    return this.send(this.dealer.judge(given, seat));
  }
  /** Each round is what every seat gives. */
  play(...rounds) {
    for (const round of rounds) {
      [round].flat().forEach((given, seat) => given && this.answer(given, seat));
      this.press(...(this.view().phase === 'asking' ? ['reveal', 'next'] : ['next']));
    }
  }
}

const solo = (set, pace = 'usual') => new Quiz(dealSolo(set, { questionCount: 50, pace }, 1));
function cards(set, options = {}) {
  const quiz = new Quiz(dealCards(set, { ...DEFAULT_CARD_OPTIONS, ...options }, 1));
  quiz.press('next');
  return quiz;
}

describe('one pupil', () => {
  it('earns more with each answer in a row, up to double, and starts again after a miss', () => {
    const quiz = solo(choices(8));
    const gains = ['yes', 'yes', 'yes', 'yes', 'yes', 'yes', 'no', 'yes'].map((given) => {
      quiz.play(given);
      return quiz.view().seats[0].gained;
    });
    expect(gains).toEqual([100, 125, 150, 175, 200, 200, 0, 100]);
    expect(quiz.result().standings).toMatchObject([{ score: 1050, rightCount: 7, bestStreak: 6 }]);
  });

  it('sees the key only after her answer, which is final', () => {
    const quiz = solo(setOf([{ type: 'text', answers: ['İzmir'], explanation: 'Ege' }]));
    expect(JSON.stringify([quiz.view(), quiz.dealer.show(quiz.view().round)])).not.toMatch(/İzmir|Ege/);
    quiz.answer('izmir');
    expect(quiz.dealer.show(quiz.view().round).key).toMatchObject({ answers: ['İzmir'], explanation: 'Ege' });
    expect(quiz.answer('Bursa')).toBe('not-asking');
    expect(quiz.view().round.right).toEqual([true]);
  });

  it.each([
    ['usual', 10_000],
    ['double', 20_000],
  ])('misses a question whose time runs out at the %s pace', (pace, timeMs) => {
    const quiz = solo(setOf([choice({ seconds: 10 })]), pace);
    quiz.wait(timeMs - 1);
    expect(quiz.view().phase).toBe('asking');
    quiz.wait(5000);
    expect(quiz.result().answers).toMatchObject([{ given: null, right: false, timeMs }]);
  });

  it('has all the time she needs with no timer', () => {
    expect(quizGame.deadline(solo(setOf([choice({ seconds: 10 })]), 'off').state)).toBeNull();
  });

  it('gets one second go at her misses, which leaves her score alone', () => {
    const quiz = solo(choices(3));
    quiz.play('no', 'yes', 'n2');
    expect(quiz.view()).toMatchObject({ phase: 'break', missedCount: 2 });
    quiz.press('second-go');
    quiz.play('yes', 'no');

    const result = quiz.result();
    const ids = result.rounds.map(({ questionId }) => questionId);
    expect(ids.slice(3)).toEqual([ids[0], ids[2]]);
    expect(result).toMatchObject({ finished: true, standings: [{ score: 100, rightCount: 1, fixedCount: 1 }] });
    expect(quiz.dealer.review(result, 0).map(({ first, second }) => [first.given, second?.given])).toEqual([
      ['no', 'yes'],
      ['yes', undefined],
      ['n2', 'no'],
    ]);
    expect(findMisdeal(quiz)).toBeNull();
  });

  it('wins stars by her first tries', () => {
    expect([0, 2, 3, 5, 6, 8, 9, 10].map((right) => starsFor(right, 10))).toEqual([0, 0, 1, 1, 2, 2, 3, 3]);
  });
});

describe('teams with cards', () => {
  it('are dealt only what one card answers', () => {
    const misfits = [
      { type: 'text', answers: ['a'] },
      { type: 'number', answers: ['1'] },
      choice({ answers: ['yes', 'no'] }),
      choice({ choices: ['yes', 'b', 'c', 'd', 'e'] }),
    ];
    const { set } = dealCards(
      setOf([...misfits, choice(), { type: 'boolean', answers: ['true'] }]),
      DEFAULT_CARD_OPTIONS,
      1,
    );
    expect(set.questions.map(({ id }) => id).sort()).toEqual(['q4', 'q5']);
    expect(dealCards(setOf(misfits), DEFAULT_CARD_OPTIONS, 1)).toBeNull();
  });

  it('meet the choices shuffled, under the letters of the printed key', () => {
    const quiz = cards(choices(30), { questionCount: 30 });
    const letters = quiz.setup.set.questions.map((question) => {
      expect(quiz.dealer.show(quiz.view().round).face.choices).toEqual(question.choices);
      quiz.play([]);
      return question.choices.indexOf('yes');
    });
    expect(new Set(letters).size).toBe(4);
  });

  it('keep the order of choices that speak of each other', () => {
    const written = ['yes', 'b', 'c', 'Hepsi'];
    const { set } = dealCards(setOf(Array(10).fill(choice({ choices: written }))), DEFAULT_CARD_OPTIONS, 1);
    expect(set.questions.map((question) => question.choices)).toEqual(Array(10).fill(written));
  });

  it('still have their cards noted after the clock, and corrected until the next question', () => {
    const quiz = cards(choices(2), { teamCount: 3, thinkSeconds: 20 });
    quiz.wait(25_000);
    expect(quiz.view()).toMatchObject({ phase: 'asking', round: { clock: { leftMs: 0 } } });
    ['yes', 'no', 'yes'].forEach((given, seat) => quiz.answer(given, seat));
    expect(quiz.view().seats.map(({ score }) => score)).toEqual([0, 0, 0]);
    quiz.press('reveal');
    quiz.answer('yes', 1);
    quiz.send({ type: 'withdrawn', by: 2 });
    expect(quiz.answer('yes', 3)).toBe('no-such-seat');

    expect(quiz.result().standings.map(({ score, rank }) => [score, rank])).toEqual([
      [100, 1],
      [100, 1],
      [0, 3],
    ]);
    expect(quiz.result().answers.map(({ given, timeMs }) => [given, timeMs])).toEqual([
      ['yes', 20_000],
      ['yes', 20_000],
      [null, 20_000],
    ]);
  });

  it("use a question's own limit, unless there is no clock", () => {
    const set = setOf([choice({ seconds: 90 })]);
    expect([20, null].map((thinkSeconds) => cards(set, { thinkSeconds }).view().round.limitMs)).toEqual([90_000, null]);
  });

  it.each([
    [true, 'break'],
    [false, 'over'],
  ])('with the second go %s, come to the %s after a question that most missed', (secondGo, phase) => {
    const quiz = cards(choices(2), { teamCount: 4, secondGo });
    quiz.play(['yes', 'yes', 'no', 'no'], ['yes', 'no', 'no', null]);
    expect(quiz.view()).toMatchObject({ phase, missedCount: 1 });
  });

  it('lose nothing but the open question when the game is ended early', () => {
    const quiz = cards(choices(3), { teamCount: 1 });
    quiz.play('yes');
    quiz.answer('yes');
    quiz.press('end');
    expect(quiz.result()).toMatchObject({ finished: true, standings: [{ score: 100 }], answers: [{ right: true }] });
  });
});

it('draws first what has been seen least', () => {
  const timesSeen = new Map(['q0', 'q1', 'q3'].map((id) => [id, 1]));
  const { set } = dealSolo(choices(5), { questionCount: 2, pace: 'off' }, 1, timesSeen);
  expect(set.questions.map(({ id }) => id).sort()).toEqual(['q2', 'q4']);
});
