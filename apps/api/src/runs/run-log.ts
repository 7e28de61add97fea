import { isDeepStrictEqual } from 'node:util';
import type { AppendInputs } from '@teneffus/contracts';
import { MAX_INPUTS_PER_RUN } from '@teneffus/contracts';
import { replay, type Answer, type Game, type GameTypes, type Input, type Run } from '@teneffus/engine';
import type { EntityManager } from 'typeorm';
import { withCorrectedVerdicts } from '../corrections/corrected-verdicts';
import { insertAll } from '../database/queries';
import { ApiError } from '../http/api-error';
import { fromNow, HOUR_MS } from '../time';
import { answerRows, recordAnswers, type AnswerRecord } from './answers';
import type { HostedGame } from './game-registry';
import { AnswerRow, InputRow, RunRow, SeatRow } from './run.entities';

/** A verdict can be flipped at the ceremony, and not for ever after by whoever saw the code. */
const CORRECTABLE_MS = HOUR_MS;

export async function readLog(manager: EntityManager, runId: string): Promise<Input[]> {
  const rows = await manager.find(InputRow, { where: { runId }, order: { number: 'ASC' } });
  return rows.map(({ input }) => input);
}

/**
 * Adds a host's inputs to the log, replays it, and stores what it has earned. The host's own score is never asked for.
 * The caller has locked the run. Returns the log's length.
 */
export async function appendToLog(
  manager: EntityManager,
  game: HostedGame,
  run: RunRow,
  { from, inputs, clockMs }: AppendInputs,
): Promise<number> {
  const stored = await readLog(manager, run.id);
  const overlap = stored.slice(from);
  if (from > stored.length || !isDeepStrictEqual(overlap, inputs.slice(0, overlap.length))) {
    throw new ApiError('log-diverged', 'The saved log is not the one that these inputs continue');
  }

  const fresh = inputs.slice(overlap.length);
  if (fresh.length > 0) {
    if (run.status === 'finished' && run.lastPlayedAt && run.lastPlayedAt < fromNow(-CORRECTABLE_MS)) {
      throw new ApiError('run-closed', 'The game ended too long ago to be corrected');
    }
    await record(manager, game, run, { stored, fresh, clockMs });
  } else if (clockMs > run.clockMs && run.status !== 'finished') {
    await manager.update(RunRow, run.id, { clockMs, status: 'playing', lastPlayedAt: new Date() });
  }
  return stored.length + fresh.length;
}

async function record(
  manager: EntityManager,
  game: HostedGame,
  run: RunRow,
  { stored, fresh, clockMs }: { stored: Input[]; fresh: Input[]; clockMs: number },
): Promise<void> {
  const log = [...stored, ...fresh];
  const played = { setup: run.setup, seed: run.seed, inputs: log };
  const misdeal = game.findMisdeal?.(played, stored.length);
  if (misdeal) throw new ApiError('log-refused', `The server deals or judges input ${misdeal.id} differently`);
  const { answers, ...result } = game.result(replayLegal(game, played));
  const rows = fresh.map((input, place) => ({ runId: run.id, number: stored.length + place, input }));
  await insertAll(manager, InputRow, rows);
  await storeAnswers(manager, run, answers);
  await manager.update(RunRow, run.id, {
    result,
    status: result.finished ? 'finished' : 'playing',
    clockMs: Math.max(clockMs, log.at(-1)?.atMs ?? 0),
    lastPlayedAt: run.status === 'finished' ? run.lastPlayedAt : new Date(),
  });
}

/** The state that a log leads to, if the rules take every input in it. */
export function replayLegal<T extends GameTypes>(
  game: Game<T>,
  { setup, seed, inputs }: Pick<Run<T>, 'setup' | 'seed' | 'inputs'>,
): T['state'] {
  if (inputs.length > MAX_INPUTS_PER_RUN) {
    throw new ApiError('log-refused', `A log holds at most ${MAX_INPUTS_PER_RUN} inputs`);
  }
  if (new Set(inputs.map(({ id }) => id)).size < inputs.length) {
    throw new ApiError('log-refused', 'Two inputs have the same id');
  }
  const { state, refused } = replay(game, { setup, seed, inputs });
  const [first] = refused;
  if (first) throw new ApiError('log-refused', `The rules refuse input ${first.inputId}: ${first.reason}`);
  return state;
}

/** An answer never moves, so a correction is a change to the row at its place. */
async function storeAnswers(manager: EntityManager, { id: runId, setId }: RunRow, answers: Answer[]): Promise<void> {
  const stored: AnswerRecord[] = await manager.find(AnswerRow, { where: { runId }, order: { number: 'ASC' } });
  for (const [number, { right, given }] of answers.slice(0, stored.length).entries()) {
    const row = stored[number];
    // The log's key is frozen, so the same answer with another verdict means that a teacher has corrected the key.
    if (!row || (row.given === given && (given !== null || row.right === right))) continue;
    const [judged] = await withCorrectedVerdicts(manager, [{ ...row, given, right }]);
    await manager.update(AnswerRow, { runId, number }, { given, right: judged?.right ?? right });
  }
  const fresh = answerRows(runId, answers).slice(stored.length);
  if (fresh.length === 0) return;
  const pupils = new Map<Answer['by'], string | null>();
  for (const { seat, pupilId = null } of await manager.findBy(SeatRow, { runId })) pupils.set(seat, pupilId);
  await recordAnswers(
    manager,
    fresh.map((row) => ({ ...row, setId, pupilId: pupils.get(answers[row.number]?.by) ?? null })),
  );
}
