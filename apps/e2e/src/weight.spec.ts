import { expect, test } from './support';

// The build's budgets cannot name a game's chunks, nor see a font or a chunk that is fetched ahead.
test('a first screen stays within its bytes', async ({ server, newDevice }) => {
  const limits = { join: 130_000, word: 300_000, quiz: 300_000, battle: 300_000, candy: 300_000 };
  await Promise.all(
    Object.entries(limits).map(async ([path, limit]) => {
      const page = await (await newDevice()).newPage();
      const requests = [];
      page.on('requestfinished', (request) => requests.push(request));
      await page.goto(server.url + path);
      await page.locator('tf-top-bar').waitFor();
      await page.evaluate(() => document.fonts.ready);
      await page.waitForLoadState('networkidle');

      const sizes = await Promise.all(requests.map((request) => request.sizes()));
      const bytes = sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0);
      expect(bytes, path).toBeLessThan(limit);
    }),
  );
});
