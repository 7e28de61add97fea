// Content that the whole school plays has one draft, and numbered versions that never change.
import * as z from 'zod';
import { lineSchema, timestampSchema } from './common';

export const MAX_NOTE_LENGTH = 200;

/** Of the draft. It rises with every change, and a change that names an older one gets `draft-changed`. */
const revisionSchema = z.int32().min(0);
export const versionNumberSchema = z.int32().min(1);

export const versionSchema = z.object({
  version: z.int(),
  note: z.string(),
  /** Null for what came with Teneffüs. */
  publishedBy: z.string().nullable(),
  publishedAt: timestampSchema,
  /** The version that a rollback published again. */
  restoredFrom: z.int().nullable(),
  /** How many enemies or levels it has. */
  size: z.int(),
});
export type Version = z.infer<typeof versionSchema>;

export const workspaceSchema = <Content extends z.ZodType>(content: Content) =>
  z.object({ revision: z.int(), draft: content.nullable(), version: z.int(), published: content });

export interface Workspace<Content> {
  revision: number;
  /** Null while nothing differs from what is published. */
  draft: Content | null;
  version: number;
  published: Content;
}

export const draftSchema = <Content extends z.ZodType>(content: Content) =>
  z.object({ revision: revisionSchema, draft: content.nullable() });

/** A null draft discards it. */
export type SaveDraft<Content> = Pick<Workspace<Content>, 'revision' | 'draft'>;

export const publishSchema = z.object({ revision: revisionSchema, note: lineSchema(MAX_NOTE_LENGTH, 0) });
export type Publish = z.infer<typeof publishSchema>;

export const rollBackSchema = z.object({ revision: revisionSchema, version: versionNumberSchema });
export type RollBack = z.infer<typeof rollBackSchema>;
