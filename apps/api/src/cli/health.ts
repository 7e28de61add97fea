import { causeOf, CommandFailure } from '../command-failure';
import { localUrl } from '../settings/addresses';
import { readSettings } from '../settings/settings';

const TIMEOUT_MS = 4000;

/** For a container's health check, which then needs neither curl nor its own reading of the settings. */
export async function health(): Promise<void> {
  const url = `${localUrl(readSettings(process.env))}/api/health`;
  const { status } = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch((error: unknown) => {
    throw new CommandFailure(`${url} does not answer: ${causeOf((error as Error).cause ?? error)}`);
  });
  if (status !== 200) throw new CommandFailure(`${url} answers ${status}.`);
  console.log('Healthy.');
}
