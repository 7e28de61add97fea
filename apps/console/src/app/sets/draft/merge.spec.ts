import { STRICT } from '@teneffus/questions';
import fc from 'fast-check';
import { changesBetween } from './changes';
import { isSameDraft, merge } from './merge';

const row = (id, word = id, prompt = 'ipucu') => ({ id, type: 'text', prompt, answers: [word] });
const set = (...questions) => ({ title: 'Set', language: 'tr', grade: null, subject: null, ...STRICT, questions });
const [a, b, c] = ['a', 'b', 'c'].map((id) => row(id));
const saved = set(a, b, c);
const merged = (mine, theirs, winner = 'mine') => merge([changesBetween(saved, mine)], theirs, winner);

/** Any draft that can come of `saved`: rows deleted, added, edited and in any order. */
const drafts = (side) =>
  fc
    .tuple(fc.shuffledSubarray([a, b, c, row(`${side}1`), row(`${side}2`)]), fc.subarray(['a', 'b', 'c']))
    .map(([rows, edited]) => set(...rows.map((old) => (edited.includes(old.id) ? row(old.id, side) : old))));

it('gives her own draft back when nobody else has saved', () => {
  fc.assert(
    fc.property(drafts('mine'), (mine) => expect(merged(mine, saved)).toEqual({ draft: mine, collisions: [] })),
    { seed: 1 },
  );
});

it('loses nothing that either side wrote without reporting a collision', () => {
  const written = ({ questions }) => questions.filter((question) => !saved.questions.includes(question));
  fc.assert(
    fc.property(drafts('mine'), drafts('theirs'), (mine, theirs) => {
      const { draft, collisions } = merged(mine, theirs);
      const shown = [...draft.questions, ...collisions.map((collision) => collision.theirs)];
      expect(shown).toEqual(expect.arrayContaining([...written(mine), ...written(theirs)]));
    }),
    { seed: 1 },
  );
});

it("joins one side's word with the other's clue", () => {
  const { draft, collisions } = merged(set(row('a', 'elma'), b, c), set(row('a', 'a', 'Kırmızı'), b, c));
  expect([draft.questions[0], collisions]).toEqual([row('a', 'elma', 'Kırmızı'), []]);
});

it('lets her choose between an edit and a deletion', () => {
  const [mine, theirs] = [set(row('a', 'elma'), b, c), set(b, c)];
  expect(merged(mine, theirs).collisions).toHaveLength(1);
  expect(merged(mine, theirs, 'theirs').draft).toEqual(theirs);
});

describe('a question with every field', () => {
  const planet = { id: 'p', type: 'choice', prompt: 'En büyüğü?', choices: ['Mars', 'Jüpiter'], answers: ['Jüpiter'] };
  const both = (mine, theirs, winner = 'mine') =>
    merge([changesBetween(set(planet), set({ ...planet, ...mine }))], set({ ...planet, ...theirs }), winner);
  const CHANGES = [
    { prompt: 'En büyük gezegen?' },
    { choices: ['Mars', 'Jüpiter', 'Venüs'], keepOrder: true },
    { picture: { id: 'f'.repeat(64), alt: 'Gezegenler' } },
    { explanation: 'Bir gaz devidir.' },
    { tags: ['uzay'] },
    { seconds: 20 },
  ];

  it.each(CHANGES)('keeps %j beside any other edit', (mine) => {
    expect(isSameDraft(set(planet), set({ ...planet, ...mine }))).toBe(false);
    for (const theirs of CHANGES) {
      expect(both(mine, theirs)).toStrictEqual({ draft: set({ ...planet, ...mine, ...theirs }), collisions: [] });
    }
  });

  it.each(['mine', 'theirs'])("never joins one side's choices with the other's key, when %s wins", (winner) => {
    const sides = { mine: { choices: ['Venüs', 'Jüpiter'] }, theirs: { answers: ['Mars'] } };
    const { draft, collisions } = both(sides.mine, sides.theirs, winner);
    expect([draft.questions, collisions.length]).toEqual([[{ ...planet, ...sides[winner] }], 1]);
  });

  it('drops the choices when her side changed the type', () => {
    const { draft } = both({ type: 'text', choices: undefined }, { seconds: 20 });
    expect(draft.questions).toStrictEqual([
      { id: 'p', type: 'text', prompt: planet.prompt, answers: ['Jüpiter'], seconds: 20 },
    ]);
  });

  it("takes the server's tidying for no change", () => {
    const typed = { ...planet, choices: [' Mars', 'Jüpiter '], explanation: 'Gaz  devi\n' };
    expect(isSameDraft(set(typed), set({ ...planet, explanation: 'Gaz devi' }))).toBe(true);
  });
});

it("keeps each side's judging setting", () => {
  const { draft } = merged({ ...saved, forgivesSlip: true }, { ...saved, forgivesLetters: true });
  expect(draft).toMatchObject({ forgivesLetters: true, forgivesSlip: true });
});
