import { HOST } from '@teneffus/engine';
import { describeConformance, Table } from '@teneffus/engine/testing';
import { STRICT } from '@teneffus/questions';
import { dealSolo, soloWordGame } from '.';
import { WORD_INTENTS } from '..';

const question = (answers, more = {}) => {
  const [word] = [answers].flat();
  return { id: word, revision: 2, skill: 's', type: 'text', prompt: 'İpucu', answers: [answers].flat(), ...more };
};
const setOf = (questions, more = {}) => ({ id: 'set', title: 'Set', language: 'tr', ...STRICT, questions, ...more });
const deal = (set, pace = 'usual', seed = 1) => dealSolo(set, { wordCount: 14, pace, extraKeys: [] }, seed);
const tableOf = (questions, pace = 'usual') => new Table(soloWordGame, deal(setOf(questions), pace), 1);

function write(table, text) {
  table.send({ type: 'start-guess' });
  return table.send({ type: 'write', text });
}

function guess(table, text) {
  write(table, text);
  table.send({ type: 'submit' });
}

/** A guess at a word whose letters at the places `opened` are open. */
function writing(answers, opened, text, settings = {}) {
  const table = new Table(soloWordGame, deal(setOf([question(answers)], settings)), 1);
  table.state = { ...table.state, opened };
  write(table, text);
  return table;
}

describe('dealing', () => {
  it('takes only the questions that suit the game, shortest first', () => {
    const misfits = [question('a'), question('true', { type: 'boolean' }), question('kare', { prompt: '' })];
    const setup = deal(setOf([question('pencere'), ...misfits, question('elma')]));
    expect(setup.hands[0].map(({ answer }) => answer)).toEqual(['elma', 'pencere']);
    expect(setup.questions.map(({ id }) => id)).toEqual(['elma', 'pencere']);
    expect(deal(setOf(misfits))).toBeNull();
  });

  it('leaves marks off her keyboard', () => {
    const options = { wordCount: 1, pace: 'usual', extraKeys: ["'", '-', 'Â', '1'] };
    expect(dealSolo(setOf([question('elma')]), options, 1).extraKeys).toEqual(['Â', '1']);
  });

  it('has the hosted clocks, or three times as long', () => {
    const set = setOf([question('elma')]);
    expect(deal(set)).toMatchObject({ gameMs: 300_000, guessMs: 30_000 });
    expect(deal(set, 'relaxed')).toMatchObject({ gameMs: 900_000, guessMs: 90_000 });
  });
});

describe('her keys', () => {
  it.each([
    ['kalem', [], 'ka', 'KA___', 2],
    ['kalem', [0, 2], '', '_____', 1],
    ['kalem', [0, 2], 'ae', '_A_E_', 4],
    ['kalem', [0, 2], 'kal', 'KAL__', 3],
    ['kalem', [0, 4], 'ale', '_ALE_', null],
    ['e-posta', [], 'ep', 'E_P____', 3],
    ['e-posta', [], 'e-p', 'E_P____', 3],
  ])('for %s with %j open, %j land as %s', (word, opened, text, landed, cursor) => {
    const { entry } = writing(word, opened, text).view().writing;
    expect({ ...entry, keys: entry.keys.map((key) => key ?? '_').join('') }).toEqual({
      keys: landed,
      cursor,
      fits: true,
    });
  });

  it.each(['kalemlik', 'ka+'])('do not fit the tiles of kalem as %s', (text) => {
    expect(writing('kalem', [], text).view().writing.entry.fits).toBe(false);
  });
});

describe('a guess', () => {
  const slip = { forgivesSlip: true };

  it.each([
    ['kalem', [0, 2], 'kalem', {}, 'KALEM', true],
    ['kalem', [0, 2], 'aem', {}, 'KALEM', true],
    ['kalem', [0, 2], 'alem', {}, 'KALEM', true],
    ['kalem', [0, 2], 'aim', {}, 'KALİM', false],
    ['kalem', [0, 2], 'a', {}, 'A', false],
    ['kalem', [], 'kalemlik', {}, 'KALEMLİK', false],
    ['elli', [1], 'eli', {}, 'ELLİ', true],
    ['elli', [1], 'elli', {}, 'ELLİ', true],
    ['saatçi', [1], 'satçi', slip, 'SAATÇİ', true],
    ['Van Gölü', [], 'vangölü', {}, 'VAN GÖLÜ', true],
    ['Van Gölü', [3], 'van gölü', {}, 'VAN GÖLÜ', true],
    ['Kur’an-ı Kerim', [], 'kuranıkerim', {}, 'KUR’AN-I KERİM', true],
    ['Kur’an-ı Kerim', [0], "ur'an-ı kerim", {}, 'KUR’AN-I KERİM', true],
    ['23 Nisan', [0], '3nisan', {}, '23 NİSAN', true],
    ['kâğıt', [], 'KÂĞIT', {}, 'KÂĞIT', true],
    ['kâğıt', [1], 'kağıt', {}, 'KÂĞIT', true],
    ['kâğıt', [], 'kağıt', {}, 'KAĞIT', false],
    ['kâğıt', [], 'kagit', { forgivesLetters: true }, 'KAGİT', true],
    ['wire', [], 'wire', { language: 'en' }, 'WIRE', true],
    [['araba', 'otomobil'], [1], 'otomobil', {}, 'OTOMOBİL', true],
    [['öğretmen', 'hoca'], [0, 5], 'hoca', {}, 'HOCA', true],
    ['pencere', [0], 'encre', slip, 'PENCRE', true],
    ['pencere', [0], 'encre', {}, 'ENCRE', false],
    ['kalem', [0, 1, 2, 3], 'z', slip, 'KALEZ', false],
  ])('at %j with %j open, typed %j under %j, reads as %s: %s', (answers, opened, text, settings, given, right) => {
    const table = writing(answers, opened, text, settings);
    table.send({ type: 'submit' });
    expect(table.result().answers).toMatchObject([{ given, right, revision: 2 }]);
    expect(table.inputs).toContainEqual(expect.objectContaining({ type: 'write', text }));
  });

  it('scores as on the board', () => {
    const table = tableOf([question('elma'), question('kalem')]);
    table.send({ type: 'open-letter' });
    guess(table, 'elma');
    expect(table.view()).toMatchObject({ phase: 'lead-in', writing: null, teams: [{ score: 300 }] });
    table.wait(500);
    guess(table, 'silgi');
    table.wait(2500);
    expect(table.result()).toMatchObject({ finished: true, standings: [{ score: -200 }] });
  });

  it.each([
    ['elma', 'right', 'ELMA', 400],
    ['el', 'timeout', 'EL', -400],
    ['', 'timeout', null, -400],
  ])('that stands at %j when its clock runs out is %s', (text, outcome, given, points) => {
    const table = writing('elma', [], text);
    table.wait(30_000);
    expect(table.result().words).toMatchObject([{ outcome, given, points }]);
  });

  it('cannot be empty, endless or judged by herself', () => {
    const table = tableOf([question('elma')]);
    expect(table.send({ type: 'write', text: 'elma' })).toBe('not-allowed-now');
    write(table, ' ');
    expect(table.send({ type: 'submit' })).toBe('not-allowed-now');
    expect(table.send({ type: 'write', text: 'a'.repeat(201) })).toBe('not-a-guess');
    expect(table.send({ type: 'write' })).toBe('not-a-guess');
    expect(table.send({ type: 'judge-right' })).toBe('not-allowed-now');
    guess(table, 'erik');
    expect(table.send({ type: 'flip-verdict' })).toBe('not-allowed-now');
  });
});

describe('an ended word', () => {
  it.each([
    ['with an explanation', 'usual', { explanation: 'Bir meyvedir.' }],
    ['at the relaxed pace', 'relaxed', {}],
  ])('%s waits for her, with the clock stopped', (_, pace, more) => {
    const table = tableOf([question('elma', more), question('kalem')], pace);
    guess(table, 'elma');
    expect(table.send({ type: 'go-on' })).toBe('not-allowed-now');
    table.wait(3_600_000);
    expect(table.view()).toMatchObject({ waiting: { canGoOn: true }, lastWord: { word: 'ELMA', ...more } });
    table.send({ type: 'go-on' });
    expect(table.view()).toMatchObject({ question: { number: 2 }, teams: [{ clock: { leftMs: table.setup.gameMs } }] });
  });
});

const WORDS = ['elma', 'kalem', 'defter', 'pencere'];
const rareMoves = [...WORD_INTENTS, 'submit', 'go-on'];

describeConformance(soloWordGame, {
  setup: (random) =>
    deal(
      setOf(WORDS.map((word) => question(word, random.pick([{}, { explanation: `${word}!` }])))),
      random.pick(['usual', 'relaxed']),
      random.below(1000),
    ),

  move: (random) => ({
    waitMs: random.pick([0, 0, 300, 1000, 12_000]),
    seat: random.below(20) === 0 ? 0 : HOST,
    intent: {
      type: random.pick(
        random.below(25) === 0 ? rareMoves : ['open-letter', 'start-guess', 'write', 'submit', 'go-on'],
      ),
      text: random.pick([...WORDS, 'e', '']),
    },
  }),

  audience: ['board', HOST, 0],

  /** The secrets are the closed letters, the questions that have not ended, and the generator. */
  withOtherSecrets(state) {
    const cards = state.setup.hands[0].map((card, index) => {
      if (index < state.ended.length) return card;
      if (index !== state.turn.card) return { ...card, questionId: 'x', clue: 'x', answer: 'xx' };
      const answer = Array.from(card.answer, (letter, place) => (state.opened.includes(place) ? letter : 'x'));
      return { ...card, questionId: 'x', answer: answer.join('') };
    });
    const questions = state.setup.questions.map((real, index) =>
      index < state.ended.length ? real : question(cards[index].answer, { explanation: 'x' }),
    );
    return { ...state, random: [1, 2, 3, 4], setup: { ...state.setup, hands: [cards], questions } };
  },
});
