import { levelPackSchema } from '@teneffus/contracts';
import type { Level } from '@teneffus/games/match3';
import { decodeText, encodeUtf8 } from '../text/encoding';

const FORMAT = 'teneffus-levels';
const VERSION = 1;
export const MAX_LEVEL_FILE_BYTES = 2 ** 20;

export interface LevelFileProblem {
  code: 'too-large' | 'not-json' | 'not-levels' | 'newer-version' | 'bad-level';
  /** In English. */
  message: string;
  /** With `bad-level`: its place in the file, from 1, and the field at fault. */
  place?: number;
  field?: string;
  /** With `bad-level`: what the file has there. */
  level?: unknown;
}

export function writeLevelFile(levels: readonly Level[]): Uint8Array {
  return encodeUtf8(`${JSON.stringify({ format: FORMAT, version: VERSION, levels }, null, 2)}\n`);
}

/** All of the file's levels, or its first problem. */
export function readLevelFile(bytes: Uint8Array): Level[] | LevelFileProblem {
  if (bytes.length > MAX_LEVEL_FILE_BYTES) return { code: 'too-large', message: 'A level file holds at most 1 MB' };
  let file: Partial<Record<string, unknown>> | null;
  try {
    file = JSON.parse(decodeText(bytes) ?? '') as typeof file;
  } catch {
    return { code: 'not-json', message: 'The file is not JSON, or is cut short' };
  }
  const { format, version, levels } = file ?? {};
  if (format !== FORMAT || typeof version !== 'number' || !Array.isArray(levels))
    return { code: 'not-levels', message: 'The file is not an export of candy levels' };
  if (version > VERSION) return { code: 'newer-version', message: 'A newer Teneffüs wrote this file' };

  const { data, error } = levelPackSchema.safeParse({ levels });
  if (data) return data.levels;
  const { path = [], message = '' } = error.issues[0] ?? {};
  const [, index, ...steps] = path;
  if (typeof index !== 'number') return { code: 'bad-level', message: `levels: ${message}` };
  const [place, field] = [index + 1, steps.join('.')];
  return { code: 'bad-level', message: `Level ${place}, ${field}: ${message}`, place, field, level: levels[index] };
}
