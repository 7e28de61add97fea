import { readStored, removeStored, storedKeys, writeStored } from '@teneffus/client';
import { GRADES } from '@teneffus/contracts';
import { LANGUAGES, QUESTION_TYPES, SUBJECTS, type Question } from '@teneffus/questions';
import * as z from 'zod';
import type { Changes } from './changes';

/** Stands for the id of a set that the server has not seen yet. */
export const NEW_SET = 'new';

interface KeptChanges {
  key: string;
  changes: Changes;
}

// Looser than the API's schemas: a prompt that is too long to save must come back too.
const details = z.object({
  title: z.string(),
  language: z.enum(LANGUAGES),
  grade: z.literal(GRADES).nullable(),
  subject: z.enum(SUBJECTS).nullable(),
  // An older entry has neither, before or after, which reads as "not changed here".
  forgivesLetters: z.boolean().default(false),
  forgivesSlip: z.boolean().default(false),
});
const row = z.object({
  id: z.string(),
  type: z.enum(QUESTION_TYPES),
  prompt: z.string(),
  answers: z.array(z.string()),
  choices: z.array(z.string()).optional(),
  keepOrder: z.boolean().optional(),
  tolerance: z.string().optional(),
  picture: z.object({ id: z.string(), alt: z.string() }).optional(),
  explanation: z.string().optional(),
  tags: z.array(z.string()).optional(),
  seconds: z.number().optional(),
} satisfies Record<keyof Question, z.ZodType>);
const entrySchema = z.object({
  keptAt: z.number(),
  changes: z.object({
    details: z.object({ before: details, after: details }),
    rows: z.array(z.object({ id: z.string(), before: row.nullable(), after: row.nullable() })),
    places: z.array(z.object({ id: z.string(), follows: z.string().nullable() })),
  }),
});

const prefixFor = (userId: string) => `set-changes.v1.${userId}.`;

/** Each opening of the editor writes under a key of its own, so that one tab never wipes what another has kept. */
export function keyFor(userId: string, setId: string, writerId: string): string {
  return `${prefixFor(userId)}${setId}.${writerId}`;
}

/** False when the browser has no room for them. */
export function keepChanges(key: string, changes: Changes): boolean {
  return writeStored(key, { keptAt: Date.now(), changes });
}

export function forgetChanges(keys: string[]): void {
  for (const key of keys) removeStored(key);
}

/** Oldest first. A damaged entry is passed over. */
export function readKeptChanges(userId: string, setId: string): KeptChanges[] {
  return storedKeys(keyFor(userId, setId, ''))
    .flatMap((key) => {
      const entry = entrySchema.safeParse(readStored(key));
      return entry.success ? { key, ...entry.data } : [];
    })
    .sort((a, b) => a.keptAt - b.keptAt)
    .map(({ key, changes }) => ({ key, changes }));
}

export function setsWithKeptChanges(userId: string): Set<string> {
  const prefix = prefixFor(userId);
  return new Set(storedKeys(prefix).map((key) => key.slice(prefix.length, key.lastIndexOf('.'))));
}
