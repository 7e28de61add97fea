import type { Problem } from '../problems/problem';
import { readWorkbook } from '../table/read-workbook';
import type { FileFormat } from '../table/workbook';
import type { RosterItem } from './entries';
import { RosterDraft } from './roster-draft';

export interface RosterReport {
  format: FileFormat;
  items: RosterItem[];
  problems: (Problem & { sheet?: string })[];
}

/** The whole path from a file to its pupils, with every choice left to detection. */
export function checkRoster(bytes: Uint8Array): RosterReport {
  const workbook = readWorkbook(bytes, 'en', 'records');
  const { format, problems } = workbook;
  if (problems.length > 0) return { format, items: [], problems };
  const draft = new RosterDraft(workbook);
  return { format, items: draft.items(), problems: draft.problems() };
}
