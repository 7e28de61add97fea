import { tonesFor } from './sounds';

const clear = (change) => tonesFor({ type: 'cleared', chain: 1, made: [], blasts: [], ...change });

it('rises with each clear of a cascade', () => {
  const pitches = [1, 2, 3, 4, 5].map((chain) => clear({ chain })[0].hz);
  expect(pitches.slice(1).map((hz, place) => hz > pitches[place])).toEqual([true, true, true, true]);
});

it('gives each blast a sound of its own', () => {
  const sounds = ['row', 'column', 'square', 'colour'].map((kind) => JSON.stringify(clear({ blasts: [{ kind }] })));
  expect(new Set([...sounds, JSON.stringify(clear())]).size).toBe(5);
});
