import { Random } from '@teneffus/engine';
import { STARTER_TABLE } from '.';
import { abilityFinder, campaignsOf, combatGame, gapsIn, isBossPlace, odditiesOf, Simulation } from '..';
import { playAsBot } from '../bot';

const { enemies, abilities } = STARTER_TABLE;

it('has 130 different enemies inside the ranges, with every ability, and no gap', () => {
  for (const field of ['id', 'name', 'englishName', 'emoji'])
    expect(new Set(enemies.map((enemy) => enemy[field])).size).toBe(130);
  expect(enemies.flatMap((enemy) => odditiesOf(enemy, abilityFinder(abilities)))).toEqual([]);
  expect(new Set(enemies.map(({ abilityId }) => abilityId))).toEqual(new Set([null, ...abilities.map(({ id }) => id)]));
  expect(gapsIn(enemies)).toEqual([]);
});

it('has only emoji of one code point, from Unicode 9 or earlier', () => {
  const old = /^[\u2300-\u27bf\u{1f300}-\u{1f6c5}\u{1f910}-\u{1f91e}\u{1f980}-\u{1f991}]$/u;
  expect(enemies.filter(({ emoji }) => !old.test(emoji) || !/\p{Emoji_Presentation}/u.test(emoji))).toEqual([]);
});

describe.each([1, 2, 3])('its balance, on seed %i', (seed) => {
  const layersAt = (accuracy) => new Simulation(STARTER_TABLE, accuracy, seed).play(300).report().layers;
  const median = (numbers) => numbers.sort((a, b) => a - b)[numbers.length >> 1];

  /** Campaigns that go on after each defeat, until `lastLayer` is cleared. */
  function campaigns(accuracy, lastLayer) {
    const random = Random.fromSeed(seed);
    const draw = campaignsOf(STARTER_TABLE);
    return Array.from({ length: 101 }, () => {
      const setup = draw(random.below(2 ** 31));
      const tries = Array(lastLayer).fill(1);
      const fights = [];
      for (let from = setup.from; from && from.layer <= lastLayer;) {
        const run = playAsBot({ ...setup, from }, accuracy, random);
        fights.push(...run.fights);
        from = combatGame.result(run.state).next;
        if (from && from.layer <= lastLayer) expect(++tries[from.layer - 1]).toBeLessThan(20);
      }
      return {
        tries,
        longestBossFight: Math.max(
          ...fights.filter(({ place }) => isBossPlace(place)).map(({ questions }) => questions),
        ),
      };
    });
  }

  it('stops guessing', () => expect(layersAt(0.25)[0].clearRate).toBeLessThanOrEqual(0.01));

  it('lets 75% clear layer 1', () => expect(layersAt(0.75)[0].clearRate).toBeGreaterThanOrEqual(0.9));

  it('lets 90% go half way, and seldom all of it', () => {
    const layers = layersAt(0.9);
    expect(layers[0].meanQuestions).toBeLessThanOrEqual(65);
    expect(layers[4].clearRate).toBeGreaterThanOrEqual(0.7);
    expect(layers[9].clearRate).toBeLessThanOrEqual(0.3);
  });

  it('lets 95% win', () => expect(layersAt(0.95)[9].clearRate).toBeGreaterThanOrEqual(0.6));

  it('lets 85% finish with restarts, with no endless boss', () => {
    const played = campaigns(0.85, 10);
    for (let layer = 0; layer < 10; layer++)
      expect(median(played.map(({ tries }) => tries[layer]))).toBeLessThanOrEqual(3);
    expect(median(played.map(({ longestBossFight }) => longestBossFight))).toBeLessThanOrEqual(100);
  });

  it('lets 60% clear layer 1 with restarts', () => {
    expect(median(campaigns(0.6, 1).map(({ tries }) => tries[0]))).toBeLessThanOrEqual(3);
  });
});
