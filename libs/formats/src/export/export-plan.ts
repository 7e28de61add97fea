import { SET_WRITERS, type ExportFormat } from './set-writers';
import type { SetWriter, WrittenSet, Loss } from './set-writer';

/** What a format would make of a set. */
export interface ExportPlan extends Pick<SetWriter, 'holdsPictures'> {
  /** How many questions the file would hold. */
  questionCount: number;
  /** Those that leave out whole questions come first. */
  losses: Loss[];
}

function planOf(writer: SetWriter, set: WrittenSet): ExportPlan {
  const losses = writer.lossesOf(set).sort((a, b) => Number(b.leavesOut) - Number(a.leavesOut));
  const leftOut = new Set(losses.flatMap(({ leavesOut, questionIds }) => (leavesOut ? questionIds : [])));
  return { holdsPictures: writer.holdsPictures, losses, questionCount: set.questions.length - leftOut.size };
}

export function planExports(set: WrittenSet): Record<ExportFormat, ExportPlan> {
  const plans = Object.entries(SET_WRITERS).map(([format, writer]) => [format, planOf(writer, set)]);
  return Object.fromEntries(plans) as Record<ExportFormat, ExportPlan>;
}
