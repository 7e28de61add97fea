import type { Move, Snapshot } from '@teneffus/contracts';
import { readStored, writeStored } from '../browser-storage';

const KEY = 'unsent-play';
/** Enough for the pupils who share a computer in a week. */
const MOST_RUNS = 40;

/** What only the device knows between two turns. It is stored so that a reload gives no time back. */
export interface Unsent {
  runId: string;
  step: number;
  clockMs: number;
  draft: Move | null;
}

function readAll(): (Partial<Unsent> | null)[] {
  const stored = readStored(KEY);
  return Array.isArray(stored) ? (stored as Partial<Unsent>[]) : [];
}

export function storeUnsent(unsent: Unsent): void {
  const others = readAll().filter((each) => each?.runId !== unsent.runId);
  writeStored(KEY, [unsent, ...others].slice(0, MOST_RUNS));
}

/** Null unless it was stored at this very step. */
export function findUnsent({ runId, step, deadlineMs }: Snapshot): Unsent | null {
  const { clockMs, draft } = readAll().find((each) => each?.runId === runId && each.step === step) ?? {};
  if (clockMs === undefined || !Number.isInteger(clockMs)) return null;
  const isWritten = draft?.type === 'write' && typeof draft.text === 'string';
  return { runId, step, clockMs: Math.min(clockMs, deadlineMs ?? Infinity), draft: isWritten ? draft : null };
}
