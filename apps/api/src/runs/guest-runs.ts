import type { Input, Result } from '@teneffus/engine';
import type { EntityManager } from 'typeorm';
import { insertAll } from '../database/queries';
import { answerRows, recordAnswers } from './answers';
import { InputRow, RunRow, SeatRow } from './run.entities';

export interface FinishedRun extends Pick<RunRow, 'game' | 'rulesVersion' | 'setup' | 'seed'> {
  inputs: Input[];
  result: Result;
}

/** A run that a guest played alone, which the server meets only when it is over. */
export async function storeGuestRun(
  manager: EntityManager,
  runId: string,
  nickname: string,
  run: FinishedRun,
): Promise<void> {
  const { game, rulesVersion, setup, seed, inputs } = run;
  const { answers, ...result } = run.result;
  const now = new Date();
  await manager.insert(RunRow, {
    ...{ id: runId, game, rulesVersion, setup, seed, result },
    ...{ title: '', className: '', classKey: '', createdAt: now, lastPlayedAt: now },
    status: 'finished',
    clockMs: inputs.at(-1)?.atMs ?? 0,
  });
  await manager.insert(SeatRow, { runId, seat: 0, name: nickname });
  await insertAll(
    manager,
    InputRow,
    inputs.map((input, number) => ({ runId, number, input })),
  );
  await recordAnswers(manager, answerRows(runId, answers));
}
