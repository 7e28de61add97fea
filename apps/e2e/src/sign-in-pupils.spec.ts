import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './support';
import { joinLesson, seatClass, signInAsPupil } from './support/pupils';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const greeting = (page: Page, name: string) => page.getByRole('heading', { name: `Merhaba ${name}!` });
const stored = (page: Page) => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
/** A pupil's screen asks the server every three seconds. */
const SOON = { timeout: 15_000 };

test('a lab lesson: a wrong name is freed, and the end signs her out', async ({ page, teacher, newDevice }) => {
  const { schoolClass } = await seatClass(teacher, ['Ece Kaya', 'Ece Yıldız', 'Can Demir']);
  await page.goto(`console/classes/${schoolClass.id}/lesson`);
  await button(page, 'Dersi başlat').click();
  const code = (await page.getByTestId('lesson-code').innerText()).replace(/\D/g, '');

  const lab = await (await newDevice()).newPage();
  await joinLesson(lab, code, 'Ece K.');
  await button(page, 'Ece Kaya: Adı boşalt').click();
  await button(page, 'Adı boşalt').click();
  await expect(lab.getByText('Öğretmenin seçtiğin adı geri aldı')).toBeVisible(SOON);

  await button(lab, 'Can').click();
  await expect(lab.getByRole('heading', { name: 'Sen Can mısın?' })).toBeVisible();
  await expectAccessible(lab);
  await button(lab, 'Evet, benim').click();
  await expect(greeting(lab, 'Can')).toBeVisible();

  // The home page takes the code too.
  const other = await (await newDevice()).newPage();
  await other.goto(`./#code=${code}`);
  await expect(button(other, 'Can Derste')).toBeDisabled();
  await expectAccessible(other);

  await button(page, 'Dersi bitir').click();
  await button(page, 'Dersi bitir').and(page.locator('[role=alertdialog] *')).click();
  for (const screen of [lab, other]) await expect(screen.getByText('Ders bitti')).toBeVisible(SOON);
  expect(await stored(lab)).not.toMatch(/pupil|lesson|sign-in/);
});

test('cards: a shared computer forgets her, and her own device does not', async ({ page, teacher, context }) => {
  const [ece, can] = (await seatClass(teacher, ['Ece Kaya', 'Can Demir'])).cards;
  await signInAsPupil(page, ece?.code ?? '');
  await page.goto('battle');
  await expect(greeting(page, 'Ece')).toBeVisible();

  const scanned = await context.newPage();
  await scanned.goto('me');
  await expect(scanned).toHaveURL(/\/join$/);
  await expectAccessible(scanned.locator('tf-keypad'));
  await scanned.goto(`join#card=${can?.key}`);
  await expect(greeting(scanned, 'Can')).toBeVisible();
  await expect(scanned).toHaveURL(/\/join$/);
  await expectAccessible(scanned);
  await expect(page.getByText('Başka bir sekmede giriş yapıldı')).toBeVisible();
  await scanned.getByRole('button', { name: 'Kendi cihazım' }).click();
  await scanned.waitForURL('**/me');

  await page.goto('./');
  await expect(greeting(page, 'Can')).toBeVisible();
  await page.getByRole('button', { name: 'Çıkış' }).click();
  for (const tab of [page, scanned]) {
    await expect(tab.getByText('Çıkış yaptın')).toBeVisible();
    expect(await stored(tab)).not.toMatch(/pupil|sign-in/);
  }
});
