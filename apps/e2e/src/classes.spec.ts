import { expect, expectAccessible, test } from './support';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function chooseFor(page, pupil, item) {
  await press(page, `${pupil} için işlemler`);
  await page.getByRole('menuitem', { name: item }).click();
}

test('a class is typed in, kept up to date, and moved up into the name of one that graduates', async ({
  page,
  teacher,
}) => {
  await page.goto('console/classes');
  await expectAccessible(page.getByRole('button', { name: 'Elle sınıf oluştur' }));
  await press(page, 'Elle sınıf oluştur');
  await expectAccessible(page.getByRole('dialog'));
  await page.getByLabel('Sınıfın adı').fill('7/Y');
  await press(page, 'Oluştur');
  await press(page, 'Öğrenci ekle');
  for (const [number, name] of [
    ['017', 'Ada'],
    ['9', '<b>Can</b>'],
  ]) {
    await expect(page.getByLabel('Okul numarası')).toBeFocused();
    await page.keyboard.type(number);
    await page.getByLabel('Adı', { exact: true }).fill(name);
    await page.keyboard.press('Enter');
    await expect(page.getByText(`${name} eklendi`)).toBeVisible();
  }
  await expectAccessible(page);
  await press(page, 'Kapat');
  const list = page.getByRole('tabpanel').getByRole('list').first();
  await expect(list.getByRole('listitem')).toContainText(['<b>Can</b>', '017']);
  await expectAccessible(page);

  // The list may be on a projector, so a pupil's own settings leave no trace on it.
  const before = await list.ariaSnapshot();
  await chooseFor(page, 'Ada', 'Kişisel ayarlar');
  await page.getByLabel('Süre sınırı yok').check();
  await expectAccessible(page);
  await press(page, 'Kaydet');
  await chooseFor(page, 'Ada', 'Kişisel ayarlar');
  await expect(page.getByLabel('Süre sınırı yok')).toBeChecked();
  await press(page, 'Vazgeç');
  await expect.poll(() => list.ariaSnapshot()).toBe(before);

  await teacher.createClass('8/Y');
  await chooseFor(page, '<b>Can</b>', 'Başka sınıfa taşı');
  await page.getByLabel('8/Y').check();
  await expectAccessible(page);
  await press(page, 'Taşı');
  await expect(list.getByRole('listitem')).toHaveCount(1);

  await page.getByRole('link', { name: 'Sınıflar' }).first().click();
  await press(page, 'Yıl sonu');
  await expectAccessible(page.getByRole('dialog'));
  await press(page, '2 sınıfa uygula');
  await page.getByRole('link', { name: /8\/Y.*Arşivlendi/ }).click();
  await press(page, 'Arşivden çıkar');
  await page.getByLabel('Sınıfın adı').press('Enter');
  await expect(page.getByRole('alert')).toContainText('bu adla bir sınıf zaten var');
  await page.getByLabel('Sınıfın adı').fill('8/Y mezunlar');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: '8/Y mezunlar' })).toBeVisible();
});
