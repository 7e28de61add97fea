import * as z from 'zod';
import { idSchema, timestampSchema } from './common';
import { LIVE_MODES } from './live';

export const BACKUP_REASONS = ['daily', 'manual', 'before-upgrade', 'before-restore'] as const;
export type BackupReason = (typeof BACKUP_REASONS)[number];

export const storedBackupSchema = z.object({
  /** Its file's name in the backup folder. */
  name: z.string(),
  reason: z.enum(BACKUP_REASONS),
  madeAt: timestampSchema,
  bytes: z.int(),
});
export type StoredBackup = z.infer<typeof storedBackupSchema>;

export const backupStateSchema = z.object({
  folder: z.string(),
  /** Newest first. Pruning keeps the list short. */
  stored: z.array(storedBackupSchema),
  isOverdue: z.boolean(),
  /** Why the latest attempt failed, if it did. `cause` is the system's own message. */
  failure: z.object({ at: timestampSchema, isDiskFull: z.boolean(), cause: z.string() }).nullable(),
});
export type BackupState = z.infer<typeof backupStateSchema>;

/** Nothing that would let an admin into a teacher's room. */
const playingRoomSchema = z.object({
  id: idSchema,
  mode: z.enum(LIVE_MODES),
  teacher: z.string(),
  className: z.string(),
  playerCount: z.int(),
  openedAt: timestampSchema,
  lastPlayedAt: timestampSchema.nullable(),
});

export const serverStatusSchema = z.object({
  version: z.string(),
  startedAt: timestampSchema,
  /** By the server's own clock, which only another computer can find wrong. */
  now: timestampSchema,
  publicUrl: z.string().nullable(),
  database: z.object({ kind: z.enum(['embedded', 'server']), bytes: z.int() }),
  /** Of the disk with the embedded database, or else of the one with the backups. Null if the system won't say. */
  disk: z.object({ freeBytes: z.int(), totalBytes: z.int(), isLow: z.boolean() }).nullable(),
  backups: backupStateSchema,
  rooms: z.array(playingRoomSchema),
});
export type ServerStatus = z.infer<typeof serverStatusSchema>;

export const CHANGE_KINDS = [
  'account-created',
  'account-renamed',
  'account-disabled',
  'account-enabled',
  'made-admin',
  'made-teacher',
  'invited',
  'invitation-withdrawn',
  'reset-link-made',
  'password-changed',
  'password-reset',
  'enemies-published',
  'levels-published',
  'set-shared',
  'set-unshared',
  'pupil-erased',
  'backup-downloaded',
] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

export const changeSchema = z.object({
  id: idSchema,
  at: timestampSchema,
  /** Null for whoever runs the server, through a command or a setting. */
  actor: z.object({ displayName: z.string(), username: z.string() }).nullable(),
  kind: z.enum(CHANGE_KINDS),
  /** An account's or a set's name at the time, a version's number or a file's name. Never a pupil's name. */
  subject: z.string(),
});
export type Change = z.infer<typeof changeSchema>;
