import { entriesOf, HOST, timeLeft } from '@teneffus/engine';
import { Table } from '@teneffus/engine/testing';
import { buzzerGame } from '.';

const [ADA, CAN, EFE] = [0, 1, 2];

/** Ada and Efe are team 0, and Can is team 1. */
function lobbyOf({ words = ['elma', 'armut', 'karpuz'], timeFactors = [1, 1, 1], ...options } = {}) {
  const card = (answer) => ({ questionId: answer, revision: 1, skill: 'set:1', clue: 'Bir meyve', answer });
  const clocks = { gameMs: 300_000, guessMs: 30_000 };
  const setup = { language: 'tr', hands: [words.map(card)], order: 'alternate', peek: false, ...clocks };
  const table = new Table(buzzerGame, { ...setup, teamCount: 2, advancesAlone: true, ...options }, 1);
  const join = (timeFactor = 1) =>
    table.send({ type: 'join', timeFactor, fewerChoices: false }, table.state.players.length);
  timeFactors.forEach((timeFactor) => join(timeFactor));
  const word = () => table.view().question?.number ?? 1;
  const game = Object.assign(table, {
    join,
    buzz: (seat, buzz = {}) => table.send({ type: 'buzz', word: word(), pressedAtMs: table.nowMs, ...buzz }, seat),
    press: (type, move = {}) => table.send({ type, word: word(), ...move }),
    lead: (type, ms?) => table.send({ type, cue: buzzerGame.controls(table.state).cue, ms }),
    /** Plays the open word, and waits until the buzzers are on again. */
    guess(seat, verdict) {
      expect([game.buzz(seat), game.press(`judge-${verdict}`)]).toEqual([undefined, undefined]);
      table.wait(buzzerGame.deadline(table.state) - table.nowMs);
    },
    tiles: (viewer?) =>
      table
        .view(viewer)
        .question.tiles.map(({ text }) => text ?? '_')
        .join(''),
    offers: () => buzzerGame.controls(table.state).offers,
    gameClock: () => timeLeft(table.view().clock, table.nowMs),
    guessClock: () => table.view().guess.timer && timeLeft(table.view().guess.timer.clock, table.nowMs),
    answers: () => entriesOf(table.state.answers).map(({ seat, questionId, right }) => [seat, questionId, right]),
  });
  return game;
}

function gameOf(options?) {
  const game = lobbyOf(options);
  game.send({ type: 'start' });
  game.wait(500);
  return game;
}

describe('a buzz', () => {
  it('stops the game clock and starts the guess clock, for the first pupil alone', () => {
    const game = gameOf();
    game.wait(6500);
    expect([game.buzz(CAN), game.buzz(ADA, { pressedAtMs: 6000 }), game.buzz(CAN)]).toEqual([
      undefined,
      'too-late',
      'too-late',
    ]);
    game.wait(12_000);
    expect(game.view(ADA).guess).toMatchObject({ seat: CAN, team: 1 });
    expect([game.gameClock(), game.guessClock()]).toEqual([293_000, 18_000]);
  });

  it('does not count in the lobby, or in the moment after a new clue', () => {
    const game = lobbyOf();
    expect(game.buzz(ADA)).toBe('too-early');
    game.send({ type: 'start' });
    expect(game.buzz(ADA)).toBe('too-early');
    game.wait(500);
    expect([game.buzz(ADA, { word: 2 }), game.buzz(ADA)]).toEqual(['too-early', undefined]);
  });

  it('never lands on the next word, nor does a verdict', () => {
    const game = gameOf();
    game.guess(ADA, 'right');
    expect([game.buzz(CAN, { word: 1 }), game.press('open-letter', { word: 1 })]).toEqual(['too-late', 'too-late']);
    game.buzz(CAN);
    expect(game.press('judge-right', { word: 1 })).toBe('too-late');
  });

  it('is void when a lost connection held it up, or her clock ran on through a pause', () => {
    const game = gameOf();
    game.wait(9500);
    expect([6999, 10_251].map((pressedAtMs) => game.buzz(ADA, { pressedAtMs }))).toEqual(['too-late', 'too-late']);
    expect(game.buzz(ADA, { pressedAtMs: 7000 })).toBeUndefined();
  });

  it('is a seated pupil’s only move, and not the host’s', () => {
    const game = gameOf();
    game.send({ type: 'remove', player: EFE });
    expect([HOST, EFE, 9].map((seat) => game.buzz(seat))).toEqual(Array(3).fill('no-such-seat'));
    game.buzz(ADA);
    expect(game.send({ type: 'judge-right', word: 1 }, ADA)).toBe('not-the-host');
  });

  it('gives a pupil her own time, or no timer', () => {
    const game = gameOf({ timeFactors: [2, null] });
    game.buzz(ADA);
    expect(game.guessClock()).toBe(60_000);
    game.press('judge-right');
    game.wait(2000);
    game.buzz(CAN);
    game.wait(3_600_000);
    expect([game.view().phase, game.guessClock(), game.offers()]).toEqual(['guess', null, ['skip']]);
  });
});

describe('a word', () => {
  it('wins its value for her team, and stays up for applause that costs no time', () => {
    const game = gameOf();
    game.press('open-letter');
    game.buzz(EFE);
    game.press('judge-right');
    expect(game.view()).toMatchObject({ phase: 'reveal', scores: [300, 0], question: { number: 1 } });
    const leftMs = game.gameClock();
    game.wait(2000);
    expect(game.view()).toMatchObject({ phase: 'question', question: { number: 2, value: 500 } });
    expect(game.gameClock()).toBe(leftMs);
    expect(game.view(EFE).me).toEqual({ seat: EFE, team: 0, score: 300, wordsRight: 1 });
  });

  it.each([
    ['wrong', (game) => game.press('judge-wrong')],
    ['timeout', (game) => game.wait(30_000)],
  ])('costs its value when the outcome is %s, and is shown for 2.5 s', (outcome, end) => {
    const game = gameOf();
    game.buzz(CAN);
    end(game);
    game.wait(2499);
    expect([game.view().scores, game.view().lastWord.outcome, game.tiles(ADA)]).toEqual([[0, -400], outcome, 'ELMA']);
    game.wait(1);
    expect([game.tiles(ADA), game.gameClock()]).toEqual(['_____', 297_000]);
  });

  it('is nobody’s once its last letter is open', () => {
    const game = gameOf();
    for (let letter = 0; letter < 4; letter++) game.press('open-letter');
    expect(game.view()).toMatchObject({ scores: [0, 0], lastWord: { outcome: 'revealed', guesser: null } });
    expect(game.buzz(ADA)).toBe('too-late');
  });

  it('scores nothing when the game clock runs out, which ends the game', () => {
    const game = gameOf();
    game.wait(299_500);
    expect([game.tiles(), game.view().lastWord.outcome]).toEqual(['ELMA', 'unanswered']);
    game.wait(6000);
    expect([game.state.stage, game.view().scores, game.answers()]).toEqual(['over', [0, 0], []]);
  });
});

describe('the teacher', () => {
  it('alone sees the answer, on her remote', () => {
    const game = gameOf({ words: ['iğne'] });
    game.buzz(ADA);
    expect(game.view(HOST).answer).toBe('İĞNE');
    for (const viewer of ['board', ADA, CAN]) expect(JSON.stringify(game.view(viewer))).not.toMatch(/iğne|[İĞ]/);
  });

  it('with only the board shows the word after the guess, and then judges at leisure', () => {
    const game = gameOf();
    expect(game.press('show-word')).toBe('not-allowed-now');
    game.buzz(CAN);
    game.press('show-word');
    game.wait(90_000);
    expect([game.tiles(), game.view().allowed]).toEqual(['ELMA', ['judge-right', 'judge-wrong']]);
    game.press('judge-right');
    game.wait(2000);
    expect([game.view().scores, game.tiles()]).toEqual([[0, 400], '_____']);
  });

  it('starts a guess for a team, which is no one pupil’s answer', () => {
    const game = gameOf();
    expect([2, 1].map((team) => game.press('start-guess', { team }))).toEqual(['no-such-team', undefined]);
    game.press('judge-right');
    game.send({ type: 'end' });
    expect([game.view().scores, game.answers()]).toEqual([[0, 400], []]);
  });

  it('skips a word, also in a guess, at no cost to anyone', () => {
    const game = gameOf();
    game.buzz(ADA);
    game.lead('skip');
    expect([game.tiles(), game.offers()]).toEqual(['ELMA', ['next']]);
    game.send({ type: 'end' });
    expect([game.view().scores, game.answers()]).toEqual([[0, 0], []]);
  });

  it('cannot skip a buzz that she has not seen', () => {
    const game = gameOf();
    const { cue } = buzzerGame.controls(game.state);
    game.buzz(ADA);
    expect(game.send({ type: 'skip', cue })).toBe('not-allowed-now');
  });

  it('adds time to the clock that is running', () => {
    const game = gameOf();
    game.lead('add-time', 30_000);
    game.buzz(ADA);
    game.lead('add-time', 10_000);
    expect([game.gameClock(), game.guessClock(), game.view().guess.timer.totalMs]).toEqual([329_500, 40_000, 40_000]);
  });

  it('can keep each word up until she goes on, with the game clock stopped', () => {
    const game = gameOf({ advancesAlone: false });
    game.buzz(ADA);
    game.press('judge-right');
    game.wait(60_000);
    expect([game.tiles(), game.gameClock()]).toEqual(['ELMA', 299_500]);
    game.lead('next');
    game.wait(500);
    game.lead('skip');
    game.send({ type: 'advance-alone', isOn: true });
    game.wait(2500);
    expect([game.view().phase, game.view().question.number]).toEqual(['question', 3]);
  });
});

describe('an answer', () => {
  it('is listed only once its verdict can no longer be flipped', () => {
    const game = gameOf();
    game.guess(CAN, 'wrong');
    const flip = () => game.press('flip-verdict', { word: 1, isRight: true });
    expect([flip(), flip(), game.view().scores, game.answers()]).toEqual([undefined, 'no-change', [0, 400], []]);

    game.guess(ADA, 'wrong');
    expect([flip(), game.answers()]).toEqual(['too-late', [[CAN, 'elma', true]]]);
    game.send({ type: 'end' });
    expect(game.answers().at(-1)).toEqual([ADA, 'armut', false]);
    expect(game.press('flip-verdict', { word: 2, isRight: true })).toBe('over');
  });

  it('to the last word can be flipped for six seconds', () => {
    const game = gameOf({ words: ['elma'] });
    game.buzz(ADA);
    game.press('judge-wrong');
    game.wait(5999);
    game.press('flip-verdict', { isRight: true });
    game.wait(1);
    expect([game.state.stage, game.answers()]).toEqual(['over', [[ADA, 'elma', true]]]);
  });

  it.each([
    ['here', [[ADA, 'elma', false]]],
    ['away', []],
  ])('that ran out of time is a miss only if she was there (%s)', (presence, answers) => {
    const game = gameOf();
    game.buzz(ADA);
    if (presence === 'away') game.send({ type: 'away' }, ADA);
    game.wait(30_000);
    game.send({ type: 'end' });
    expect([game.view().scores, game.answers()]).toEqual([[-400, 0], answers]);
  });
});

describe('teams', () => {
  it('can be formed again in the lobby, but not dissolved', () => {
    const game = lobbyOf();
    const form = (count) => game.send({ type: 'form-teams', count, order: [EFE, CAN, ADA] });
    expect([form(0), form(3)]).toEqual(['needs-teams', undefined]);
    expect([game.view().scores, game.view(ADA).me.team]).toEqual([[0, 0, 0], 2]);
  });

  it('take a late joiner into the smallest, and she can buzz at once', () => {
    const game = gameOf();
    game.guess(ADA, 'right');
    game.join();
    expect([game.tiles(3), game.buzz(3), game.view().guess.team]).toEqual(['_____', undefined, 1]);
  });

  it('do not pay for the buzz of a pupil who is removed', () => {
    const game = gameOf();
    game.buzz(CAN);
    game.send({ type: 'remove', player: CAN });
    expect([game.view(ADA).phase, game.view().scores, game.buzz(ADA)]).toEqual(['question', [0, 0], undefined]);
  });

  it('are ranked by their points, leaving out one with nobody in it', () => {
    const game = gameOf({ teamCount: 4 });
    game.guess(ADA, 'wrong');
    game.guess(CAN, 'right');
    game.guess(EFE, 'wrong');
    expect(game.view().ending).toMatchObject({
      teams: [
        { team: 1, score: 500, rank: 1 },
        { team: 0, score: -400, rank: 2 },
        { team: 2, score: -600, rank: 3 },
      ],
      stars: [{ seat: CAN, score: 500 }],
    });
  });
});
