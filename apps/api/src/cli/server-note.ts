// The running server alone can open the embedded database, so it leaves a note that tells a command how to reach it.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Logger } from 'pino';
import * as z from 'zod';
import { causeOf } from '../command-failure';
import { localUrl } from '../settings/addresses';
import type { Settings } from '../settings/settings';

const noteSchema = z.object({ url: z.url(), key: z.string() });
export type ServerNote = z.infer<typeof noteSchema>;

const noteIn = (dataDir: string) => join(dataDir, 'server.json');

export async function leaveServerNote(settings: Settings, key: string, log: Logger): Promise<void> {
  const note: ServerNote = { url: localUrl(settings), key };
  await writeFile(noteIn(settings.dataDir), JSON.stringify(note), { mode: 0o600 }).catch((error: unknown) =>
    log.warn({ cause: causeOf(error) }, '`teneffus backup` will not reach this server'),
  );
}

/** It outlasts the server, so believe it only while the folder is locked. */
export function readServerNote(dataDir: string): Promise<ServerNote | null> {
  return readFile(noteIn(dataDir), 'utf8')
    .then((text) => noteSchema.parse(JSON.parse(text)))
    .catch(() => null);
}
