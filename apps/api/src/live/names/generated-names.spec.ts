import { MAX_NICKNAME_LENGTH } from '@teneffus/contracts';
import { LANGUAGES } from '@teneffus/questions';
import { isRude } from '../../leaderboards/nicknames';
import { generateName, NAME_WORDS } from './generated-names';
import { lookAlikeKey } from './look-alike';

describe.each(LANGUAGES)('in %s', (language) => {
  function fillRoom(players: number) {
    const names = new Map<string, string>();
    let tries = 0;
    for (let seat = 0; seat < players; seat++) {
      const name = generateName(language, (tried) => ++tries > 0 && names.has(lookAlikeKey(tried)));
      names.set(lookAlikeKey(name), name);
    }
    return { names: [...names.values()], tries };
  }

  it('gives a class names with no number', () => {
    for (const name of fillRoom(40).names) expect(name).toMatch(/^\p{L}+ \p{L}+$/u);
  });

  it('gives 10,000 players different names in a few tries each', () => {
    const { names, tries } = fillRoom(10_000);
    expect(names).toHaveLength(10_000);
    expect(tries).toBeLessThan(10_000 * 30);
    expect(names.filter((name) => /31|69|88/.test(name))).toEqual([]);
  });

  it('has no word that is rude, or too long to take the longest number', () => {
    const { adjectives, animals } = NAME_WORDS[language];
    const longest = (list: string[]) => Math.max(...list.map((word) => word.length));
    expect([...adjectives, ...animals].filter(isRude)).toEqual([]);
    expect(longest(adjectives) + longest(animals) + '  2345'.length).toBeLessThanOrEqual(MAX_NICKNAME_LENGTH);
  });
});

it('gives up when every name is taken', () => {
  expect(() => generateName('tr', () => true)).toThrow('No free name');
});
