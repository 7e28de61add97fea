import { cleanLine, searchKey } from '@teneffus/questions';
import { countWordLengths, planWords } from '..';
import { STARTER_SETS, starterQuestions } from '.';

describe('the starter sets', () => {
  it.each([
    ['tr', 280],
    ['en', 70],
  ])('hold, in %s, at least %d words and none twice', (language, least) => {
    const words = STARTER_SETS.filter((set) => set.language === language).flatMap((set) =>
      set.words.map(([word]) => word),
    );
    expect(words.length).toBeGreaterThanOrEqual(least);
    expect(new Set(words).size).toBe(words.length);
  });

  describe.each(STARTER_SETS)('$key', (set) => {
    it('fills the shape for four teams', () => {
      const plan = planWords(countWordLengths(starterQuestions(set), set.language), 4, 14);
      expect(plan).toMatchObject({ wordsPerTeam: 14, nearestLengths: false });
    });

    it('has clean clues that do not contain their word', () => {
      expect(set.words.filter(([word, clue]) => searchKey(clue).includes(searchKey(word)))).toEqual([]);
      expect(set.words.flat().filter((text) => text !== cleanLine(text))).toEqual([]);
    });

    it('is titled by level and theme, which the guest’s set-up shows apart', () => {
      expect(set.title.split(': ')).toHaveLength(2);
    });
  });
});
