import { HOST, Random } from '@teneffus/engine';
import { Table } from '@teneffus/engine/testing';
import { dealShow, guessMove, LAST_ANSWER_MS, READY_MS, ShowDealer, showGame } from './index';

const choice = (more = {}) => ({ type: 'choice', choices: ['yes', 'no', 'n2', 'n3'], answers: ['yes'], ...more });
const setOf = (questions, more = {}) => ({
  ...{ id: 'set', title: 'Set', language: 'tr', forgivesLetters: false, forgivesSlip: false, ...more },
  questions: questions.map((question, row) => ({ id: `q${row}`, revision: 1, skill: 's', prompt: '?', ...question })),
});
const OPTIONS = { teamCount: 0, advancesAlone: false, speedPoints: true, questionCount: 50, seconds: 20 };
const USUAL = { timeFactor: 1, fewerChoices: false };
const [SLOW, UNTIMED] = [{ timeFactor: 2 }, { timeFactor: null }];

/** A room with its first question open. */
class Show extends Table {
  constructor(players, { questions = [choice(), choice(), choice()], judging, ...options } = {}) {
    super(showGame, dealShow(setOf(questions, judging), { ...OPTIONS, ...options }, 7), 7);
    this.dealer = new ShowDealer(this.setup, (text) => /rude/i.test(text));
    (Array.isArray(players) ? players : new Array(players).fill({})).forEach((needs) => this.join(needs));
    this.send({ type: 'start' });
    this.wait(READY_MS);
  }
  get phase() {
    return this.view().phase;
  }
  join(needs) {
    this.send({ type: 'join', ...USUAL, ...needs }, this.state.players.length);
  }
  press(type, more) {
    return this.send({ type, cue: showGame.controls(this.state).cue, ...more });
  }
  answer(seat, given, question = this.view().question.number) {
    const intent = this.dealer.intentFor(this.state, seat, { question, given });
    return intent ? this.send(intent, seat) : 'invalid';
  }
  /** What each seat gives, and then the reveal. */
  play(...givens) {
    givens.forEach((given, seat) => given && this.answer(seat, given));
    this.press('next');
  }
  openNext() {
    while (this.phase !== 'asking') this.press('next');
  }
  each(part) {
    return this.state.players.map((_, seat) => part(this.view(seat)));
  }
  get points() {
    return this.each(({ outcome }) => outcome.points);
  }
  get verdicts() {
    return this.each(({ outcome }) => outcome.verdict);
  }
  get rows() {
    return this.result().answers.map(({ seat, given }) => [seat, given]);
  }
}

describe('points', () => {
  it('fall evenly from 1,000 to 500 over each pupil’s own limit, and not at all without a timer', () => {
    const show = new Show([{}, {}, SLOW, {}, UNTIMED, {}]);
    show.answer(0, 'yes');
    show.wait(10_000);
    show.answer(1, 'yes');
    show.answer(2, 'yes');
    show.wait(9999);
    show.play(null, null, null, 'yes', 'yes', 'no');
    expect(show.points).toEqual([1000, 750, 875, 500, 1000, 0]);
    expect(show.each(({ tally }) => tally.rank)).toEqual([1, 4, 3, 5, 1, 6]);
    expect(show.result().answers[1]).toMatchObject({ given: 'yes', right: true, timeMs: 10_000, revision: 1 });
  });

  it('are flat with speed points off', () => {
    const show = new Show(1, { speedPoints: false });
    show.wait(19_000);
    show.play('yes');
    expect(show.points).toEqual([1000]);
  });

  it('add up, with a streak that only a miss breaks', () => {
    const show = new Show(2);
    for (const givens of [
      ['yes', 'yes'],
      ['yes', 'no'],
      [null, 'yes'],
    ]) {
      show.openNext();
      show.play(...givens);
    }
    expect(show.each(({ tally }) => tally)).toEqual([
      { score: 2000, rank: 1, streak: 2, rightCount: 2 },
      { score: 2000, rank: 1, streak: 1, rightCount: 2 },
    ]);
  });

  it('give a team its members’ mean, which a latecomer does not lower', () => {
    const show = new Show(3, { teamCount: 2 });
    show.play('yes', 'yes', 'no');
    show.openNext();
    show.join();
    show.play('yes', 'yes', 'yes');
    expect(show.result().teams).toEqual([
      { team: 1, score: 2000, rank: 1 },
      { team: 0, score: 1500, rank: 2 },
    ]);
    expect(show.view(3).team).toMatchObject({ team: 1, score: 2000 });
  });
});

describe('the reveal', () => {
  it('waits for the last open deadline, while each pupil is held to her own', () => {
    const show = new Show([{}, SLOW]);
    show.wait(20_000);
    expect([show.phase, show.answer(0, 'yes')]).toEqual(['asking', 'too-late']);
    show.wait(20_000);
    expect(show.verdicts).toEqual(['missed', 'missed']);
    expect(show.result().answers.map(({ given, timeMs }) => [given, timeMs])).toEqual([
      [null, 20_000],
      [null, 40_000],
    ]);
  });

  it('does not wait out the longer time of a pupil who has answered', () => {
    const show = new Show([{}, SLOW]);
    show.answer(1, 'yes');
    show.wait(20_000);
    expect(show.verdicts).toEqual(['missed', 'right']);
  });

  it('comes early once everybody who is here has answered', () => {
    const show = new Show(3);
    show.answer(0, 'yes');
    show.answer(1, 'no');
    show.wait(5000);
    expect(show.view()).toMatchObject({ phase: 'asking', answeredCount: 2, waitingCount: 1 });
    show.send({ type: 'away' }, 2);
    show.wait(LAST_ANSWER_MS);
    expect(show.verdicts).toEqual(['right', 'wrong', 'excused']);
  });

  it('waits for a pupil with no timer until the host goes on, which is no mistake of hers', () => {
    const show = new Show([{}, UNTIMED]);
    show.wait(600_000);
    expect([show.phase, show.view(1).endsAtMs]).toEqual(['asking', null]);
    show.press('next');
    expect([show.verdicts, show.rows]).toEqual([['missed', 'excused'], [[0, null]]]);
  });

  it('is the first that anybody but the remote hears of an answer', () => {
    const show = new Show(2, { questions: [choice({ explanation: 'Because' })] });
    const [before, eventCount] = [show.view(0), show.events.length];
    show.answer(0, 'yes');
    expect([show.view(0), show.events.length]).toEqual([{ ...before, given: 'yes' }, eventCount]);
    expect([show.view().key, show.view(HOST).key.explanation]).toEqual([null, 'Because']);
    show.press('next');
    expect(show.view(1).key).toMatchObject({ answers: ['yes'], explanation: 'Because' });
  });

  it('counts each pick', () => {
    const show = new Show(3, { questions: [choice({ answers: ['yes', 'n2'], keepOrder: true })] });
    show.play('yes\nn2', 'yes', 'no\nyes');
    expect(show.view().spread).toEqual({ right: 1, wrong: 2, missed: 0, picks: [3, 1, 1, 0], typed: [] });
  });

  it('shows typed mistakes that several made, unless they are rude', () => {
    const givens = ['ÇİÇEK', 'cicek', 'BÖCEK', 'böcek', 'BÖCEK', 'OT', 'OT', 'RUDE', 'RUDE', 'ALİ KOKUYOR'];
    const questions = [{ type: 'text', answers: ['çiçek'] }];
    const show = new Show(givens.length, { questions, judging: { forgivesLetters: true } });
    show.play(...givens);
    const typed = [
      { given: 'BÖCEK', count: 3 },
      { given: 'OT', count: 2 },
    ];
    expect(show.view().spread).toEqual({ right: 2, wrong: 8, missed: 0, picks: [], typed });
  });
});

describe('an answer', () => {
  it('counts once, and only for the question that it names', () => {
    const show = new Show(2);
    expect([show.answer(0, 'no'), show.answer(0, 'yes')]).toEqual([undefined, 'already-answered']);
    show.press('next');
    expect(show.answer(1, 'yes')).toBe('too-late');
    show.press('next');
    show.press('next');
    expect(show.answer(1, 'yes')).toBe('not-asked');
    show.openNext();
    expect([show.answer(1, 'yes', 1), show.answer(1, 'yes', 3)]).toEqual(['too-late', 'invalid']);
    expect([show.view(1).given, show.rows]).toEqual([null, [[0, 'no']]]);
  });

  it.each([
    [choice(), ['', 'maybe', 'yes\nno']],
    [choice({ answers: ['yes', 'no'] }), ['yes\nyes']],
    [{ type: 'boolean', answers: ['true'] }, ['yes']],
    [{ type: 'number', answers: ['7'] }, ['seven', '7'.repeat(201)]],
    [{ type: 'text', answers: ['a'] }, ['  ', 'a'.repeat(201)]],
  ])('must be one that her screen could send (%#)', (question, givens) => {
    const show = new Show(1, { questions: [question] });
    expect(givens.filter((given) => show.answer(0, given) !== 'invalid')).toEqual([]);
  });

  it('is judged with the question’s tolerance', () => {
    const show = new Show(2, { questions: [{ type: 'number', answers: ['10'], tolerance: '1' }] });
    show.play('11', '12');
    expect([show.verdicts, show.view().spread.typed]).toEqual([['right', 'wrong'], [{ given: '12', count: 1 }]]);
  });
});

describe('players', () => {
  it('see the open question on joining, and are not marked wrong for it or for any before', () => {
    const show = new Show(1);
    show.play('yes');
    show.openNext();
    show.join();
    show.join();
    expect(show.view(1)).toMatchObject({ phase: 'asking', question: { number: 2 } });
    show.answer(2, 'yes');
    show.wait(20_000);
    expect(show.verdicts).toEqual(['missed', 'excused', 'right']);
    expect(show.rows).toEqual([
      [0, 'yes'],
      [0, null],
      [2, 'yes'],
    ]);
  });

  it('can answer after a time away, and are excused if they do not', () => {
    const show = new Show(3);
    for (const type of ['away', 'back']) for (const seat of [0, 1]) show.send({ type }, seat);
    show.answer(0, 'yes');
    show.wait(20_000);
    expect(show.verdicts).toEqual(['right', 'excused', 'missed']);
  });

  it('with fewer choices lose a wrong one, and nobody else can tell', () => {
    const [show, usual] = [new Show([{ fewerChoices: true }, {}]), new Show(2)];
    const dropped = show.view(0).leftOut.map((place) => show.view().question.face.choices[place]);
    expect(dropped).toEqual([expect.stringMatching(/^n/)]);
    expect([show.view(), show.view(1)]).toEqual([usual.view(), usual.view(1)]);
    expect([show.answer(0, dropped[0]), show.answer(1, dropped[0])]).toEqual(['invalid', undefined]);
  });

  it('are not marked for the question in which they are removed', () => {
    const show = new Show(2);
    show.answer(0, 'no');
    show.send({ type: 'remove', player: 0 });
    show.play(null, 'yes');
    expect(showGame.result(show.state).answers).toMatchObject([{ seat: 1, right: true }]);
  });

  it('leave the leaders when they are removed', () => {
    const show = new Show(2);
    show.play('yes', 'no');
    show.send({ type: 'remove', player: 0 });
    expect(show.view().leaders).toMatchObject([{ seat: 1, rank: 1 }]);
    expect(show.view(1)).toMatchObject({ tally: { rank: 1 }, rankedCount: 1 });
  });
});

describe('the host', () => {
  it('skips a question, which then counts for nobody', () => {
    const show = new Show(2);
    show.answer(0, 'yes');
    show.press('skip');
    expect(show.view(0)).toMatchObject({ phase: 'ready', question: { number: 2 }, tally: { score: 0 } });
    expect(show.rows).toEqual([]);
  });

  it('adds time for everybody, also when the usual time is over, and it is worth the least points', () => {
    const show = new Show([{}, UNTIMED]);
    show.wait(25_000);
    show.press('add-time', { ms: 15_000 });
    expect(show.view().endsAtMs).toBe(show.nowMs + 15_000);
    show.wait(14_999);
    show.play('yes');
    expect(show.points).toEqual([500, 0]);
  });

  it('ends in the middle of a question, and the answers that were given are kept', () => {
    const show = new Show(2);
    show.answer(0, 'yes');
    show.send({ type: 'end' });
    expect(show.result()).toMatchObject({ finished: true, standings: [{ score: 1000 }, { score: 0 }] });
    expect(show.rows).toEqual([[0, 'yes']]);
  });

  it('lets the show go on by itself, but not in an empty room', () => {
    const show = new Show(1);
    show.play('yes');
    show.wait(600_000);
    expect(show.phase).toBe('revealed');
    show.send({ type: 'advance-alone', isOn: true });
    show.send({ type: 'away' }, 0);
    show.wait(600_000);
    expect(show.phase).toBe('revealed');
    show.send({ type: 'back' }, 0);
    show.wait(600_000);
    expect([show.phase, show.rows.length]).toEqual(['over', 3]);
  });

  it('is the only one who can', () => {
    const show = new Show(1);
    expect(show.send({ type: 'next', cue: show.state.cue }, 0)).toBe('not-the-host');
  });
});

describe('the deal', () => {
  it('shuffles each question’s choices anew, and keeps its own limit', () => {
    const { questions } = dealShow(setOf([...new Array(30).fill(choice()), choice({ seconds: 90 })]), OPTIONS, 1);
    expect(new Set(questions.map(({ face }) => face.choices.indexOf('yes'))).size).toBe(4);
    expect(new Set(questions.map(({ limitMs }) => limitMs))).toEqual(new Set([20_000, 90_000]));
    expect(dealShow(setOf([]), OPTIONS, 1)).toBeNull();
  });
});

describe('a full room', () => {
  it('takes everybody’s answer without an event, and tells each of them as little as in a small one', () => {
    const random = Random.fromSeed(1);
    const setup = dealShow(setOf([choice()]), OPTIONS, 1);
    const dealer = new ShowDealer(setup, () => false);
    const seats = Array.from({ length: showGame.maxPlayers }, (_, seat) => seat);
    const stamped = (intent, seat, atMs) => ({ ...intent, id: `${intent.type}-${seat}`, seat, atMs });
    const { state: open } = showGame.step(showGame.start(setup, 1), [
      ...seats.map((seat) => stamped({ type: 'join', ...USUAL }, seat, 0)),
      stamped({ type: 'start' }, HOST, 0),
      stamped({ type: 'deadline' }, HOST, READY_MS),
    ]);
    const guessOf = (seat) => dealer.intentFor(open, seat, guessMove(showGame.view(open, seat), random));
    const answered = showGame.step(
      open,
      seats.map((seat) => stamped(guessOf(seat), seat, READY_MS + seat)),
    );
    expect([answered.events, answered.refused]).toEqual([[], []]);

    const { state } = showGame.step(answered.state, [
      stamped({ type: 'deadline' }, HOST, showGame.deadline(answered.state)),
    ]);
    expect(showGame.result(state).answers).toHaveLength(seats.length);
    expect(JSON.stringify(showGame.view(state, 9999)).length).toBeLessThan(700);
    expect(JSON.stringify(showGame.view(state, 'board')).length).toBeLessThan(1500);
  });
});
