import { test as base, expect, type BrowserContext, type BrowserContextOptions } from '@playwright/test';
import { Account } from './account';
import { SCHOOL_HOST, TestServer, WITH_ADMIN } from './test-server';

export { expect };
export * from './accessibility';
export * from './account';
export * from './test-server';

interface WorkerFixtures {
  /** Shared by a worker's tests. `page.goto('console/sets')` is relative to it. */
  server: TestServer;
  admin: Account;
}

interface TestFixtures {
  /** A new teacher with no records, signed in on `page`. */
  teacher: Account;
  /** A server of this test's own, for a first start or other settings. */
  startServer: (settings?: Record<string, string>) => Promise<TestServer>;
  /** Another browser, with its own cookies and storage. */
  newDevice: (options?: BrowserContextOptions) => Promise<BrowserContext>;
  /** Any test fails on an uncaught error, a breach of the content security policy or a request to another host. */
  faults: string[];
}

function watchForFaults(context: BrowserContext, faults: string[]): void {
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('console', (message) => {
    if (/Content Security Policy|^ERROR /.test(message.text())) faults.push(message.text());
  });
  context.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith('http') && hostname !== SCHOOL_HOST) faults.push(`Request to ${request.url()}`);
  });
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  server: [
    async ({}, use) => {
      const server = await TestServer.start(WITH_ADMIN);
      await use(server);
      await server.dispose();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  admin: [async ({ server }, use) => use(await Account.admin(server)), { scope: 'worker' }],
  baseURL: ({ server }, use) => use(server.url),

  faults: [
    async ({ context }, use) => {
      const faults: string[] = [];
      watchForFaults(context, faults);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  teacher: async ({ admin, context }, use) => {
    const teacher = await admin.inviteTeacher();
    await teacher.signIn(context);
    await use(teacher);
  },

  startServer: async ({}, use) => {
    const servers: TestServer[] = [];
    await use(async (settings) => {
      const server = await TestServer.start(settings);
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map((server) => server.dispose()));
  },

  newDevice: async ({ browser, faults }, use) => {
    const devices: BrowserContext[] = [];
    await use(async (options) => {
      const device = await browser.newContext(options);
      watchForFaults(device, faults);
      devices.push(device);
      return device;
    });
    await Promise.all(devices.map((device) => device.close()));
  },
});
