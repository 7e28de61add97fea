import { HOST, timeLeft } from '@teneffus/engine';
import { Table } from '@teneffus/engine/testing';
import { DEFAULT_WORD_OPTIONS, wordGame } from '.';

function gameOf(hands, options = {}, seed = 1) {
  const card = (answer) => ({ questionId: answer, revision: 1, skill: 'set:1', clue: `${answer}?`, answer });
  const table = new Table(
    wordGame,
    {
      language: 'tr',
      hands: hands.map((hand) => hand.map(card)),
      gameMs: DEFAULT_WORD_OPTIONS.gameSeconds * 1000,
      guessMs: DEFAULT_WORD_OPTIONS.guessSeconds * 1000,
      order: 'alternate',
      peek: false,
      ...options,
    },
    seed,
  );
  const press = (...types) => types.forEach((type) => expect(table.send({ type })).toBeUndefined());
  return Object.assign(table, {
    press,
    /** Judges the open word, and waits until the buttons are on again. */
    judge(verdict) {
      press('start-guess', `judge-${verdict}`);
      table.wait(table.view().phase === 'reveal' ? 2500 : 500);
    },
    buttons: () => table.view().allowed.filter((type) => /letter|guess|judge/.test(type)),
    tiles: () =>
      table
        .view()
        .question.tiles.map(({ text }) => text ?? '_')
        .join(''),
    clue: () => table.view().question.clue,
    scores: () => table.view().teams.map(({ score }) => score),
    clocks: () => table.view().teams.map(({ clock }) => timeLeft(clock, table.nowMs)),
    guessClock: () => table.view().guess && timeLeft(table.view().guess.clock, table.nowMs),
    ranks: () => table.result().standings.map(({ seat, rank }) => [seat, rank]),
  });
}

const solo = (options) => gameOf([['elma', 'armut', 'karpuz']], options);

describe('states', () => {
  it('Question: a letter or a guess can be asked for, and the game clock runs from 300 s', () => {
    const game = solo();
    expect([game.buttons(), game.clocks(), game.tiles()]).toEqual([['open-letter', 'start-guess'], [300_000], '____']);
    game.wait(7000);
    expect([game.clocks(), game.guessClock()]).toEqual([[293_000], null]);
    expect(game.send({ type: 'judge-right' })).toBe('not-allowed-now');
  });

  it('Guess: only a verdict can be given, the game clock is paused and the guess clock runs from 30 s', () => {
    const game = solo();
    game.wait(7000);
    game.press('start-guess');
    expect([game.buttons(), game.guessClock()]).toEqual([['judge-right', 'judge-wrong'], 30_000]);
    game.wait(12_000);
    expect([game.clocks(), game.guessClock()]).toEqual([[293_000], 18_000]);
    expect(game.send({ type: 'open-letter' })).toBe('not-allowed-now');
  });

  it.each([
    ['right', 500],
    ['wrong', 2500],
  ])(
    'Transition after %s: no button works for %d ms, the game clock runs and the guess clock is stopped',
    (verdict, ms) => {
      const game = solo();
      game.press('start-guess', `judge-${verdict}`);
      game.wait(ms - 1);
      expect([game.buttons(), game.clocks(), game.guessClock()]).toEqual([[], [300_001 - ms], null]);
      expect(game.send({ type: `judge-${verdict}` })).toBe('not-allowed-now');
      game.wait(1);
      expect(game.buttons()).toEqual(['open-letter', 'start-guess']);
    },
  );
});

describe('events', () => {
  it('Harf Ver: one more letter opens, and the value falls by 100 while the score stays', () => {
    const game = solo();
    expect(game.view().question.value).toBe(400);
    game.press('open-letter');
    expect(['E___', '_L__', '__M_', '___A']).toContain(game.tiles());
    expect([game.view().question.value, game.scores()]).toEqual([300, [0]]);
  });

  it('Doğru: the value is added, and the next clue shows at once', () => {
    const game = solo();
    game.press('open-letter', 'start-guess', 'judge-right');
    expect([game.scores(), game.clue(), game.tiles()]).toEqual([[300], 'armut?', '_____']);
    expect(game.events).toContainEqual({ type: 'word-ended', outcome: 'right' });
  });

  it('Yanlış: the value is taken, the word is shown, and the next question comes by itself', () => {
    const game = solo();
    game.press('open-letter', 'start-guess', 'judge-wrong');
    expect([game.scores(), game.tiles()]).toEqual([[-300], 'ELMA']);
    game.wait(2500);
    expect(game.clue()).toBe('armut?');
  });

  it('Guess clock reaches 0: the value is taken, the word is shown, and the next question comes by itself', () => {
    const game = solo();
    game.press('start-guess');
    game.wait(29_999);
    expect(game.scores()).toEqual([0]);
    game.wait(1);
    expect([game.scores(), game.tiles(), game.view().lastWord.outcome]).toEqual([[-400], 'ELMA', 'timeout']);
    game.wait(2500);
    expect([game.clue(), game.clocks()]).toEqual(['armut?', [297_500]]);
  });

  it('Last letter opened: no score, and the next question comes by itself', () => {
    const game = solo();
    game.press('open-letter', 'open-letter', 'open-letter', 'open-letter');
    expect([game.scores(), game.tiles(), game.buttons()]).toEqual([[0], 'ELMA', []]);
    game.wait(2500);
    expect(game.clue()).toBe('armut?');
  });
});

describe('letters', () => {
  it('open in an order that the seed decides', () => {
    const firstOpened = Array.from({ length: 30 }, (_, seed) => {
      const game = gameOf([['elma']], {}, seed);
      game.press('open-letter');
      return game.tiles();
    });
    expect(new Set(firstOpened).size).toBe(4);
  });

  it.each([
    ['iğne', 'tr', '____', 'İĞNE'],
    ['ıtır', 'tr', '____', 'ITIR'],
    ['wire', 'en', '____', 'WIRE'],
    ['ka\u0302g\u0306ıt', 'tr', '_____', 'KÂĞIT'],
    ['pamuk şeker', 'tr', '_____ _____', 'PAMUK ŞEKER'],
    ['e-posta', 'tr', '_-_____', 'E-POSTA'],
    ['o’clock', 'en', '_’_____', 'O’CLOCK'],
    ['1923', 'tr', '____', '1923'],
  ])('of %s are counted and upper-cased by %s', (answer, language, closed, shown) => {
    const game = gameOf([[answer]], { language });
    const letters = closed.replace(/[^_]/g, '').length;
    expect([game.tiles(), game.view().question.value]).toEqual([closed, letters * 100]);
    game.press(...Array(letters).fill('open-letter'));
    expect([game.tiles(), game.view().lastWord.outcome]).toEqual([shown, 'revealed']);
  });
});

describe('the end', () => {
  it('comes after the last word', () => {
    const game = solo();
    ['right', 'wrong', 'right'].forEach(game.judge);
    expect(game.result()).toMatchObject({ finished: true, standings: [{ score: 500, wordsRight: 2 }] });
    expect(game.result().answers.map(({ right }) => right)).toEqual([true, false, true]);
  });

  it('comes when the game clock reaches 0, and the open question scores nothing', () => {
    const game = solo();
    game.judge('right');
    game.wait(299_500);
    expect([game.buttons(), game.clocks(), game.tiles()]).toEqual([[], [0], 'ARMUT']);
    game.wait(2500);
    expect(game.result()).toMatchObject({ finished: true, standings: [{ score: 400, timeLeftMs: 0 }] });
    expect(game.result().words.map(({ outcome }) => outcome)).toEqual(['right', 'unanswered']);
    expect(game.result().answers).toHaveLength(1);
  });

  it('does not cut short a guess begun in the last moment', () => {
    const game = solo();
    game.wait(299_999);
    game.press('start-guess');
    game.wait(20_000);
    game.press('judge-right');
    game.wait(3000);
    expect(game.result()).toMatchObject({ finished: true, standings: [{ score: 400 }] });
  });

  it('is the same for a tab that slept through it', () => {
    const [awake, asleep] = [solo(), solo()];
    for (const game of [awake, asleep]) game.press('start-guess');
    for (let second = 0; second < 400; second++) awake.wait(1000);
    asleep.wait(400_000);
    expect(asleep.result().finished).toBe(true);
    expect(asleep.state).toEqual(awake.state);
  });

  it('can be called at once', () => {
    const game = solo();
    game.press('start-guess', 'end-game');
    expect(game.result()).toMatchObject({
      finished: true,
      standings: [{ score: 0 }],
      words: [{ outcome: 'unanswered' }],
    });
  });
});

describe('teams', () => {
  const hands = [
    ['elma', 'armut'],
    ['erik', 'kiraz'],
  ];

  it('alternate word by word, each on its own clock', () => {
    const game = gameOf(hands);
    game.wait(10_000);
    game.judge('right');
    expect([game.view().seat, game.clue(), game.clocks()]).toEqual([1, 'erik?', [290_000, 299_500]]);
    game.judge('wrong');
    expect([game.clue(), game.scores(), game.clocks()]).toEqual(['armut?', [400, -400], [290_000, 297_000]]);
  });

  it('play on when one has run out of time', () => {
    const game = gameOf(hands);
    game.wait(302_500);
    game.judge('right');
    expect([game.view().seat, game.clue()]).toEqual([1, 'kiraz?']);
  });

  it('can play a whole round each, with no clock running between rounds', () => {
    const game = gameOf(hands, { order: 'rounds' });
    game.judge('right');
    expect(game.clue()).toBe('armut?');
    game.judge('right');
    game.wait(60_000);
    expect(game.view()).toMatchObject({ phase: 'handover', seat: 1, question: null });
    game.press('begin-round');
    expect([game.clue(), game.clocks()[1]]).toEqual(['erik?', 300_000]);
  });

  it('finish after this round once each has had its turn', () => {
    const game = gameOf(hands);
    game.press('finish-after-round');
    game.judge('right');
    expect(game.clue()).toBe('erik?');
    game.judge('right');
    expect(game.result()).toMatchObject({ finished: true, words: [{ word: 'ELMA' }, { word: 'ERİK' }] });
  });

  it('play to the end when the teacher changes her mind', () => {
    const game = gameOf(hands);
    game.press('finish-after-round', 'keep-playing');
    ['right', 'right'].forEach(game.judge);
    expect(game.clue()).toBe('armut?');
  });

  it('rank a team whose round never came below one that went negative', () => {
    const game = gameOf(hands, { order: 'rounds' });
    game.press('finish-after-round');
    ['wrong', 'wrong'].forEach(game.judge);
    expect([game.result().finished, game.ranks()]).toEqual([
      true,
      [
        [0, 1],
        [1, 2],
      ],
    ]);
  });

  it('break a tie by fewer letters opened', () => {
    const game = gameOf([['armut'], ['erik']]);
    game.press('open-letter');
    game.judge('right');
    game.wait(100_000);
    game.judge('right');
    expect([game.scores(), game.ranks()]).toEqual([
      [400, 400],
      [
        [1, 1],
        [0, 2],
      ],
    ]);
  });

  it('then by more time left', () => {
    const game = gameOf([['elma'], ['erik']]);
    game.wait(10_000);
    ['right', 'right'].forEach(game.judge);
    expect(game.ranks()).toEqual([
      [1, 1],
      [0, 2],
    ]);
  });

  it('share a rank when nothing separates them', () => {
    const game = gameOf([['elma'], ['erik']]);
    ['wrong', 'wrong'].forEach(game.judge);
    expect(game.ranks()).toEqual([
      [0, 1],
      [1, 1],
    ]);
  });
});

describe('flipping the last verdict', () => {
  it('turns the score and the answer, both ways, and leaves the open question alone', () => {
    const game = solo();
    game.press('open-letter');
    game.judge('wrong');
    game.press('flip-verdict');
    expect([game.scores(), game.clue(), game.result().answers[0].right]).toEqual([[300], 'armut?', true]);
    game.press('flip-verdict');
    expect(game.scores()).toEqual([-300]);
  });

  it('rescues an answer given as the guess clock ran out', () => {
    const game = solo();
    game.press('start-guess');
    game.wait(30_000);
    game.press('flip-verdict');
    expect(game.scores()).toEqual([400]);
  });

  it('still works at the ceremony', () => {
    const game = gameOf([['elma']]);
    game.judge('wrong');
    game.press('flip-verdict');
    expect(game.view().result).toMatchObject({ finished: true, standings: [{ score: 400 }] });
  });

  it('is refused when the last word had no verdict', () => {
    const game = gameOf([['at', 'elma']]);
    expect(game.send({ type: 'flip-verdict' })).toBe('not-allowed-now');
    game.press('open-letter', 'open-letter');
    expect(game.send({ type: 'flip-verdict' })).toBe('not-allowed-now');
  });
});

describe('the host', () => {
  it('alone may press a button', () => {
    expect(solo().send({ type: 'open-letter' }, 0)).toBe('host-only');
  });

  it('alone sees the answer, and only where peeking is on', () => {
    expect(solo({ peek: true }).view(HOST).question.answer).toBe('ELMA');
    expect(solo({ peek: true }).view('board').question.answer).toBeUndefined();
    expect(solo().view(HOST).question.answer).toBeUndefined();
  });
});
