import { randomInt, randomUUID } from 'node:crypto';
import type { PrepareGame } from '@teneffus/contracts';
import { Random } from '@teneffus/engine';
import type { EntityManager } from 'typeorm';
import { insertAll } from '../database/queries';
import { GAMES } from '../runs/game-registry';
import { RunRow, SeatRow } from '../runs/run.entities';
import { seatPupils } from '../runs/seats';
import { findReadable, refuseIfDeleted } from '../sets/set-rows';
import type { SetRow } from '../sets/set.entities';
import { classKey } from './class-key';
import { findPresent } from './class-list';
import { drawCode } from './codes';
import type { Drawing } from './drawing';

/** Stores a game that is ready for the board, with its teams' and its pupils' seats. Gives its id. */
export async function prepareGame<Set extends SetRow | null>(
  manager: EntityManager,
  { ownerId, request, set }: { ownerId: string; request: PrepareGame; set: Set },
  drawSetup: (drawing: Drawing<Set>) => Promise<object>,
): Promise<string> {
  const [id, seed] = [randomUUID(), randomInt(2 ** 31)];
  const { classList } = request;
  const listed = classList && (await findPresent(manager, ownerId, classList.classId, classList.teams.flat()));
  // A battle may last several lessons, so it keeps a seat for whoever is absent today.
  const awaited = request.game === 'class-battle' ? (listed?.absent ?? []).map((pupil) => pupil.id) : [];
  const seated = classList?.teams.map((team) => [...team, ...awaited]);
  // Not from the game's seed, which boards are told.
  const pupils = seated && seatPupils(id, seated, Random.fromSeed(randomInt(2 ** 31)));
  const absent = pupils?.seats.filter(({ pupilId }) => awaited.includes(pupilId ?? '')).map(({ seat }) => seat);
  const className = listed?.schoolClass.name ?? ('className' in request ? request.className : '');
  const teamNames = 'teamNames' in request ? request.teamNames : [className];

  const key = classKey(className);
  const setup = await drawSetup({ manager, set, ownerId, seed, classKey: key, callOrder: pupils?.order, absent });
  const game = GAMES[request.game];
  const { answers, ...result } = game.result(game.start(setup, seed));

  await manager.insert(RunRow, {
    ...{ id, ownerId, seed, setup, result, className },
    ...(await drawCode(manager)),
    game: request.game,
    rulesVersion: game.rulesVersion,
    setId: set?.id ?? null,
    setRevision: set?.revision ?? null,
    title: set?.title ?? '',
    classKey: key,
    classId: classList?.classId ?? null,
    status: 'ready',
    clockMs: 0,
    createdAt: new Date(),
  });
  const teams = teamNames.map((name, seat) => ({ runId: id, seat, name }));
  await insertAll(manager, SeatRow, [...teams, ...(pupils?.seats ?? [])]);
  return id;
}

export async function findPlayable(manager: EntityManager, userId: string, setId: string): Promise<SetRow> {
  const set = await findReadable(manager, userId, setId);
  refuseIfDeleted(set);
  return set;
}
