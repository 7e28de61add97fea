import type { Page } from '@playwright/test';
import { factOf } from '@teneffus/questions/arithmetic';
import { expect, expectAccessible, test } from './support/live';

const openSum = (pupil: Page) => pupil.locator('[data-fact]');
const keyTo = async (pupil: Page) => factOf((await openSum(pupil).getAttribute('data-fact')) ?? '').answer;

/** Answers her open sum, if she has one, and waits for the server's word. */
async function hit(pupil: Page): Promise<void> {
  const id = await pupil.evaluate(() => document.querySelector('[data-fact]')?.getAttribute('data-fact'));
  if (!id) return;
  await pupil.keyboard.type(`${factOf(id).answer}\n`);
  await expect(pupil.locator(`[data-fact="${id}"]`)).toHaveCount(0);
}

test('a class fights its way to victory and the podium', async ({ page, openRoom }) => {
  const room = await openRoom({ mode: 'class-raid', skills: ['tables'], pace: 'off' });
  await room.host(page);
  const remote = await room.connect('remote');
  const press = (type: 'next' | 'skip') => remote.send({ type, cue: remote.controls?.cue ?? 0 });
  const [ada, can] = [await room.join('Ada'), await room.join('Can')];
  const [foeHp, classHp] = [page.getByTestId('foe-hp'), page.getByTestId('class-hp')];

  await page.getByTestId('start').click();
  await remote.until(() => remote.room?.stage === 'playing');
  await press('next');

  await test.step('a hit lands on the board under her name', async () => {
    for (const digit of await keyTo(ada)) await ada.getByRole('button', { name: digit, exact: true }).tap();
    await ada.getByRole('button', { name: 'Vur!' }).tap();
    await expect(page.getByTestId('hit')).toHaveText(/^Ada\s*−21$/);
    await expect(ada.getByTestId('combo')).toHaveText('1');
    await expect(can.getByTestId('combo')).toHaveText('0');
    await expectAccessible(page);
    await expectAccessible(ada);
  });

  await test.step('a miss costs the class, and is corrected on his device alone', async () => {
    const key = await keyTo(can);
    await can.keyboard.type('999\n');
    await expect(can.getByTestId('question')).toContainText(key);
    await expect(classHp).not.toHaveAttribute('aria-valuenow', '100');
    await expect(page.getByTestId('hit')).toHaveText(/^Ada\s*−21$/);
    await expectAccessible(can);
    await can.getByTestId('onward').tap();
  });

  const ece = await room.join('Ece');
  const pupils = [ada, can, ece];
  await expect(openSum(ece)).toBeVisible();
  await expect(page.getByTestId('ally')).toHaveText(['Ada', 'Can', 'Ece']);

  await test.step('the teacher skips to the last boss, and what a pupil has typed stays', async () => {
    await ece.keyboard.type('4');
    await page.getByTestId('host-skip').click();
    await remote.until((view) => view['place'] === 1);
    while (remote.view['place'] !== 9) await press('skip');
    await expect(page.getByTestId('foe')).toContainText('👑');
    await expect(ece.getByTestId('foe')).toContainText('👑');
    await expect(ece.getByTestId('answer-box')).toHaveText('4');
    await ece.keyboard.press('Backspace');
    await press('next');
  });

  while ((await foeHp.evaluateAll(([bar]) => Number(bar?.getAttribute('aria-valuenow') ?? 0))) > 0)
    await Promise.all(pupils.map(hit));

  await expect(page.getByTestId('ending')).toHaveAttribute('data-ending', 'won');
  await expect(page.getByTestId('podium-place')).toHaveCount(3);
  await expectAccessible(page);
  await expectAccessible(ada);
  for (const [place, name] of ['Ada', 'Can', 'Ece'].entries()) {
    const pupil = pupils[place] as Page;
    const [hits, score] = [
      await pupil.getByTestId('my-hits').innerText(),
      (await pupil.getByTestId('my-place').getAttribute('data-score')) ?? '',
    ];
    await expect(page.getByTestId('share').nth(place)).toHaveText(`${name}${hits}`);
    await expect(page.getByTestId('podium-place').filter({ hasText: name })).toHaveAttribute('data-score', score);
  }
});
