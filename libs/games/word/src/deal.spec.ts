import fc from 'fast-check';
import { boardWord, countWordLengths, dealWords, DEFAULT_WORD_OPTIONS, letterCount, planWords } from '.';
import { estimateMinutes, proposeWordsPerTeam } from './lesson';
import { DEFAULT_STARTER_SETS } from './starter';

const FULL_SHAPE = [4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10];
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const cardsOf = (answers) =>
  answers.map((answer, row) => ({ questionId: `q${row}`, revision: 1, skill: 's', clue: '?', answer }));
const starter = { language: 'tr', cards: cardsOf(DEFAULT_STARTER_SETS.tr.words.map(([word]) => word)) };
const deal = (deck, options = {}, seed = 1) => dealWords(deck, { ...DEFAULT_WORD_OPTIONS, ...options }, seed);
const wordsOf = (setup) => setup.hands.flat().map(({ answer }) => boardWord(answer, 'tr'));

describe('dealWords', () => {
  it('deals two of each length from 4 to 10, shortest first, worth 9,800', () => {
    const lengths = wordsOf(deal(starter)).map(letterCount);
    expect(lengths).toEqual(FULL_SHAPE);
    expect(sum(lengths) * 100).toBe(9800);
  });

  it('gives six teams a full game each, with no word twice', () => {
    const setup = deal(starter, { teamCount: 6 });
    expect(setup.hands.map((hand) => hand.map(({ answer }) => letterCount(answer)))).toEqual(Array(6).fill(FULL_SHAPE));
    expect(new Set(wordsOf(setup)).size).toBe(84);
  });

  it('depends on the seed alone', () => {
    expect(deal(starter, {}, 5)).toEqual(deal(starter, {}, 5));
    expect(wordsOf(deal(starter, {}, 5))).not.toEqual(wordsOf(deal(starter, {}, 6)));
  });

  it('uses every word of a set before it repeats one for a class', () => {
    const timesSeen = new Map();
    for (let game = 0; game < 6; game++) {
      for (const word of wordsOf(deal({ ...starter, timesSeen }, {}, game))) timesSeen.set(word, 1);
    }
    expect(timesSeen.size).toBe(84);
  });

  it('leaves out repeats and what cannot be played', () => {
    const deck = { language: 'tr', cards: cardsOf(['iğne', 'İĞNE', 'o', '???', 'a'.repeat(31), 'at']) };
    expect(wordsOf(deal(deck))).toEqual(['AT', 'İĞNE']);
    expect(deal(deck, { teamCount: 3 })).toBeNull();
  });
});

describe('planWords', () => {
  const twoOfEach = Object.fromEntries(FULL_SHAPE.map((length) => [length, 2]));

  it('says when the set fits', () => {
    expect(planWords(twoOfEach, 1, 14)).toEqual({ hands: [FULL_SHAPE], wordsPerTeam: 14, nearestLengths: false });
  });

  it('spreads fewer words over the lengths', () => {
    expect(planWords(twoOfEach, 1, 7).hands).toEqual([[4, 5, 6, 7, 8, 9, 10]]);
    expect(planWords(twoOfEach, 1, 3).hands).toEqual([[5, 7, 9]]);
  });

  it('takes the nearest lengths for those that the set lacks', () => {
    const plan = planWords({ ...twoOfEach, 3: 9, 10: 0, 11: 1, 12: 5 }, 1, 14);
    expect(plan).toEqual({ hands: [[...FULL_SHAPE.slice(0, 12), 11, 12]], wordsPerTeam: 14, nearestLengths: true });
  });

  it('shares a small set out in equal numbers', () => {
    expect(planWords(twoOfEach, 2, 14)).toMatchObject({ wordsPerTeam: 7, nearestLengths: false });
    expect(planWords(twoOfEach, 3, 14).hands.map((hand) => hand.length)).toEqual([4, 4, 4]);
  });

  it('evens out the letters when no two words are alike', () => {
    expect(planWords({ 4: 1, 5: 1, 9: 1, 10: 1 }, 2, 2).hands.map(sum)).toEqual([14, 14]);
  });

  it('never plans a word that is not there, and leaves no swap that would be fairer', () => {
    const stocks = fc.dictionary(fc.integer({ min: 2, max: 16 }).map(String), fc.nat(9));
    fc.assert(
      fc.property(stocks, fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 20 }), (stock, teams, wanted) => {
        const { hands } = planWords(stock, teams, wanted);
        const each = Math.min(wanted, Math.floor(sum(Object.values(stock)) / teams));
        expect(hands.map((hand) => hand.length)).toEqual(Array(teams).fill(each));
        for (const length of new Set(hands.flat())) {
          expect(hands.flat().filter((other) => other === length).length).toBeLessThanOrEqual(stock[length]);
        }
        const byLetters = [...hands].sort((a, b) => sum(a) - sum(b));
        const [poorest, richest] = [byLetters[0], byLetters.at(-1)];
        const gap = sum(richest) - sum(poorest);
        expect(richest.some((given) => poorest.some((taken) => given > taken && given - taken < gap))).toBe(false);
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe('countWordLengths', () => {
  it('counts each complete, playable word once', () => {
    const rows = [
      ['elma', '?'],
      ['ELMA', '?'],
      ['erik', ''],
      ['pamuk şeker', '?'],
      ['o', '?'],
    ];
    const questions = rows.map(([answer, prompt]) => ({ type: 'text', prompt, answers: [answer] }));
    expect(countWordLengths(questions, 'tr')).toEqual({ 4: 1, 10: 1 });
  });
});

describe('proposeWordsPerTeam', () => {
  it.each([
    [40, 1, 14],
    [40, 6, 10],
    [10, 2, 6],
    [1, 6, 1],
  ])('proposes, for %d minutes and %d teams, %d words', (minutes, teams, words) => {
    expect(proposeWordsPerTeam(minutes, teams)).toBe(words);
  });

  it('proposes a game that ends before the bell', () => {
    for (let teams = 1; teams <= 6; teams++) {
      expect(estimateMinutes(proposeWordsPerTeam(15, teams), teams)).toBeLessThanOrEqual(15);
    }
  });
});
