import { STARTER_PACK } from '@teneffus/games/match3/starter';
import { expect, expectAccessible, test } from './support';
import { CandyGame } from './support/candy';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

async function begin(page, address = 'candy') {
  await page.goto(address);
  await page.getByTestId('start').tap();
  const game = new CandyGame(page);
  await expect(game.moves).toHaveText('18');
  return game;
}

test('a guest wins level 1 by touch, and finds her score on its leaderboard', async ({ page, context, teacher }) => {
  const game = await begin(page);
  await expect(page.getByText('Şekeri kaydır, aynısından üç tane diz.')).toBeVisible();
  await expectAccessible(page);
  const { tally, stars } = await game.playOut((swap) => game.swipe(swap));
  await expect(game.ending).toContainText(`${tally.score} puan`);
  await expect(game.ending.getByRole('img', { name: `${stars} yıldız` })).toBeVisible();

  await context.setOffline(true);
  await page.getByRole('textbox').fill('Su');
  await game.button('Gönder').tap();
  await expect(page.getByText('bağlantı gelince gönderilecek')).toBeVisible();
  await context.setOffline(false);
  const entry = page.getByRole('listitem').filter({ hasText: 'Su' });
  await expect(entry).toContainText(String(tally.score));
  await expectAccessible(page);

  await test.step('the map keeps her stars, and opens one more level', async () => {
    await game.ending.getByRole('button', { name: 'Harita' }).tap();
    await page.reload();
    await expect(page.getByText(`${stars} / 60`)).toBeVisible();
    await expect(game.button(/^2\. bölüm$/)).toBeEnabled();
    await expect(game.button(/^3\. bölüm$/)).toBeDisabled();
    await expectAccessible(page);
    await game.button(/^1\. bölüm$/).tap();
    await expect(entry).toContainText(String(tally.score));
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  });

  await test.step('number mode has its own progress and leaderboard', async () => {
    await game.button('Çarpım tablosu').tap();
    await expect(game.button(/^2\. bölüm$/)).toBeDisabled();
    await game.button(/^1\. bölüm$/).tap();
    await expect(page.getByText('Henüz kimse yok')).toBeVisible();
  });

  const { items } = await teacher.call('GET', 'candy/leaderboard?levelId=1&mode=classic&version=1');
  expect(items).toMatchObject([{ nickname: 'Su', score: tally.score }]);
});

test('a win sent later is kept when its nickname is refused', async ({ page, context, teacher }) => {
  const game = await begin(page, 'candy?mode=sums');
  await context.setOffline(true);
  const { tally } = await game.playOut();
  await page.getByRole('textbox').fill('salak');
  await game.button('Gönder').tap();
  await game.ending.getByRole('button', { name: 'Harita' }).tap();
  await context.setOffline(false);
  await expect(page.getByText('yeni bir ad bekliyor')).toBeVisible();

  await page.reload();
  await page.getByLabel('yeni bir ad bekliyor').fill('Efe');
  await game.button('Gönder').tap();
  await expect(page.getByRole('textbox')).toHaveCount(0);
  const { items } = await teacher.call('GET', 'candy/leaderboard?levelId=1&mode=sums');
  expect(items).toMatchObject([{ nickname: 'Efe', score: tally.score }]);
});

test('in number mode, a pupil makes a match by working out the sums', async ({ page }) => {
  const game = await begin(page, 'candy?mode=tables');
  await expectAccessible(page);
  const faces = await game.labels();
  const values = faces.map((face) => {
    const [, left, sign, right] = /^(\d+)([×÷])?(\d+)?$/.exec(face);
    return sign === '×' ? left * right : sign === '÷' ? left / right : Number(left);
  });
  expect(new Set(faces).size).toBeGreaterThan(new Set(values).size);

  const width = 6;
  const stepsFrom = (cell) => [...(cell % width < width - 2 ? [1] : []), width];
  const hasLine = (cells) =>
    cells.some((value, cell) =>
      stepsFrom(cell).some((step) => cells[cell + step] === value && cells[cell + 2 * step] === value),
    );
  const swap = values
    .flatMap((_, from) => [
      ...((from + 1) % width > 0 ? [{ from, to: from + 1 }] : []),
      ...(from + width < values.length ? [{ from, to: from + width }] : []),
    ])
    .find(({ from, to }) => hasLine(values.with(from, values[to]).with(to, values[from])));

  const fills = await page
    .locator('.piece tf-candy i')
    .evaluateAll((tiles) => tiles.map((tile) => getComputedStyle(tile).background));
  expect(new Set(fills).size).toBe(1);

  await game.swipe(swap);
  await expect(game.moves).toHaveText('17');
  await game.settle();
  expect(Number(await game.score.innerText())).toBeGreaterThanOrEqual(180);
});

test('a level that is left for the map carries on where it was', async ({ page }) => {
  const game = new CandyGame(page);
  const [level] = STARTER_PACK.levels;
  await game.resumeAt(level, 1, []);
  await game.clickBoth((await game.view()).hint);
  await expect(game.moves).toHaveText('17');
  await game.button('Harita').tap();
  await page.getByTestId('start').tap();
  await expect(game.moves).toHaveText('17');
});

test('running out of moves opens no level, and offers another go', async ({ page }) => {
  const game = new CandyGame(page);
  await game.resumeAt({ ...STARTER_PACK.levels[1], moves: 1 }, 1, []);
  await game.playOut();
  await expect(game.ending).toContainText('Hamlelerin bitti');
  await game.button('Yeniden oyna').tap();
  await expect(game.score).toHaveText('0');
  await game.button('Harita').tap();
  await expect(page.getByText('0 / 60')).toBeVisible();
});

test('it plays where storage is blocked', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  const game = await begin(page);
  await expect(page.locator('.piece.hinted')).toHaveCount(2);
  const hinted = await page
    .locator('.piece.hinted')
    .evaluateAll((pieces) => pieces.map(({ style }) => 6 * parseInt(style.top) + parseInt(style.left)));
  await game.swipe({ from: hinted[0], to: hinted[1] });
  await expect(game.moves).toHaveText('17');
});

test('damaged storage costs only what is damaged', async ({ page }) => {
  await page.goto('./');
  await page.evaluate(() => {
    const bests = { 'classic:1': { stars: 2, score: 7000 }, 'classic:2': { stars: 'many' }, 'classic:3': null };
    localStorage.setItem('teneffus.candy-progress', JSON.stringify({ format: 1, bests }));
    localStorage.setItem('teneffus.run.candy', '{"format":1,"id":');
    localStorage.setItem('teneffus.candy-attempt', '[]');
    localStorage.setItem('teneffus.candy-choices', '7');
  });
  await page.goto('candy');
  await expect(page.getByText('2 / 60')).toBeVisible();
  await page.getByTestId('start').tap();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('2. bölüm');
});
