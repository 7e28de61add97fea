import { Random } from '@teneffus/engine';
import { Table } from '@teneffus/engine/testing';
import { match3Game } from '@teneffus/games/match3';
import { STARTER_PACK } from '@teneffus/games/match3/starter';
import { Playback } from './playback';
import { after, atRest, sceneOf, shows } from './scene';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function move(table, intent = { type: 'swap', ...table.view().hint }) {
  table.events.length = 0;
  table.send(intent);
  return [table.view(), [...table.events]];
}

it("arrives at the engine's board and score by the events alone, on every level", () => {
  for (const level of STARTER_PACK.levels) {
    const table = new Table(match3Game, { level }, level.id);
    let scene = move(table, { type: 'shuffle' })[1].reduce(
      after,
      sceneOf(new Table(match3Game, { level }, level.id).view()),
    );
    while (table.view().hint) {
      const [view, events] = move(table);
      scene = atRest(events.reduce(after, scene));
      expect([shows(scene, view), scene.tally]).toEqual([true, view.tally]);
      expect(new Set(scene.pieces.map(({ id }) => id)).size).toBe(level.layout.join('').replaceAll('#', '').length);
    }
  }
});

it('ends on the true board wherever a move is cut short, and even when one was never shown', () => {
  const random = Random.fromSeed(1);
  const table = new Table(
    match3Game,
    { level: { ...STARTER_PACK.levels[9], moves: 99, goals: [{ type: 'score', count: 1e6 }] } },
    1,
  );
  const playback = new Playback(() => undefined);
  playback.play(table.view(), []);
  for (let turn = 0; turn < 40; turn++) {
    if (turn % 7 === 0) move(table);
    playback.play(...move(table));
    expect(playback.isBusy()).toBe(true);
    jest.advanceTimersByTime(random.below(900));
    if (turn % 2 === 0) continue;
    playback.skip();
    expect([playback.isBusy(), shows(playback.scene(), table.view()), jest.getTimerCount()]).toEqual([false, true, 0]);
  }
});
