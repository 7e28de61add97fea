import { TestServer } from './test-server';

/** Makes the data folder that the tests' servers copy, and returns what removes it. */
export default async function startOnce(): Promise<() => Promise<void>> {
  const server = await TestServer.start();
  await server.kill('SIGTERM');
  process.env['TEST_STARTED_DATA_DIR'] = server.dataDir;
  return () => server.dispose();
}
