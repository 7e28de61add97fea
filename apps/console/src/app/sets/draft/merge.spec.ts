import fc from 'fast-check';
import { changesBetween } from './changes';
import { merge } from './merge';

const row = (id, word = id, prompt = 'ipucu') => ({ id, type: 'text', prompt, answers: [word] });
const set = (...questions) => ({ title: 'Set', language: 'tr', grade: null, subject: null, questions });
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
