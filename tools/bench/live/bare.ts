import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import type { Update } from '@teneffus/contracts';
import type { ShowBoardView, ShowPlayerView } from '@teneffus/games/quiz/show';
import { Device } from './device';
import { Meter, PROBE } from './meter';
import { admit, Show } from './show';

export interface Scene {
  toBoard: Update[];
  toPlayers: Update[];
}

/** What the real server sent to the board and to one player, from one reveal to the next. */
export interface Script {
  /** What they showed before it. */
  boardView: object;
  playerView: object;
  /** After each press of Next: the leaders, the countdown and the question. */
  cues: Scene[];
  /** To a player for her answer, and to the board while the answers come in. */
  reply: Update[];
  totals: Update[];
  reveal: Scene;
}

/** Plays one question, which must not be the first, and writes down what was sent. */
export async function recordQuestion(show: Show): Promise<Script> {
  const { board } = show;
  const [player] = show.players;
  if (!player) throw new Error('There is nobody in the room');
  const scene = (): Scene => ({ toBoard: [], toPlayers: [] });
  const scenes = { leaders: scene(), ready: scene(), asking: scene(), revealed: scene() };
  const sceneOf = (phase = '') => (phase in scenes ? scenes[phase as keyof typeof scenes] : scenes.revealed);
  const views = { boardView: { ...board.view }, playerView: { ...player.view } };
  const reply: Update[] = [];

  // The bare server acknowledges the host by itself.
  board.onUpdate = (update) => update.view && sceneOf(board.view.phase).toBoard.push({ ...update, acks: undefined });
  player.onUpdate = (update) => (update.acks ? reply : sceneOf(player.view.phase).toPlayers).push(update);
  await show.playQuestion();
  board.onUpdate = player.onUpdate = undefined;

  const totals = scenes.asking.toBoard.splice(1);
  return { ...views, cues: [scenes.leaders, scenes.ready, scenes.asking], reply, totals, reveal: scenes.revealed };
}

export interface Bare {
  show: Show;
  meter: Meter;
}

/** Runs the bare server, with as many players, for as long as `use` takes. */
export async function withBare<Result>(
  script: Script,
  playerCount: number,
  use: (bare: Bare) => Promise<Result>,
): Promise<Result> {
  const child = spawn(process.execPath, ['--import', resolve(PROBE), 'tools/bench/live/bare-server.mjs'], {
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    env: { SCRIPT: JSON.stringify(script) },
  });
  try {
    const [{ port }] = (await once(child, 'message')) as [AddressInfo];
    const url = `http://127.0.0.1:${port}`;
    const board = await Device.connect<ShowBoardView>(url, '', '', 'host');
    const players = await admit(playerCount, () => Device.connect<ShowPlayerView>(url, '', '', 'player'));
    return await use({ show: new Show(board, players), meter: new Meter(child) });
  } finally {
    child.kill();
  }
}
