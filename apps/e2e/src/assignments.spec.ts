import { readFileSync } from 'node:fs';
import { addDays } from '@teneffus/contracts';
import { expect, expectAccessible, test } from './support';

const press = (within, name) => within.getByRole('button', { name, exact: true }).click();

test.use({ timezoneId: 'America/Los_Angeles' });

test("a set becomes two classes' test, which is repeated, narrowed, exported and deleted", async ({
  page,
  teacher,
}) => {
  const set = await teacher.createSet('Hava', [
    ['kar', 'Kışın yağar'],
    ['dolu', 'Buz taneleri'],
    ['yağmur', 'Şemsiye açtırır'],
  ]);
  const pupils = [
    { number: '120', firstName: '=1+1', lastName: 'Uydurma' },
    { number: '017', firstName: 'Işıl', lastName: 'Uydurma' },
  ];
  const first = await teacher.call('POST', 'classes', { name: '3/Ö', pupils });
  const second = await teacher.createClass('3/P', ['Can Uydurma']);
  const { today } = await teacher.call('GET', 'school/today');
  // The device's clock is wrong, and no day may come from it.
  await page.clock.setSystemTime('2015-06-01');

  await page.goto(`console/sets/${set.id}`);
  await press(page, 'Ödev ver');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('radio', { name: /^Test/ }).check();
  await expect(dialog.getByLabel('Soru sayısı')).toHaveValue('3');
  await dialog.getByRole('option', { name: 'Yarın' }).click();
  await press(dialog, 'Ödevi ver');
  await expect(dialog.getByRole('alert')).toContainText('En az bir sınıf seçin.');
  await expectAccessible(page);
  for (const { name } of [first, second]) await dialog.getByRole('option', { name }).click();
  await press(dialog, 'Ödevi ver');
  await expect(page.getByText('Ödev 2 sınıfa verildi.')).toBeVisible();
  expect((await teacher.call('GET', `classes/${second.id}/assignments`)).items).toMatchObject([
    { title: 'Hava', goal: { kind: 'answers', count: 3 }, adapts: false, dueOn: addDays(today, 1) },
  ]);

  await page.goto(`console/classes/${first.id}/assignments`);
  const rows = page.locator('tf-assignment-row');
  await press(rows, 'Haftaya ödev ver');
  await page.getByRole('menuitem', { name: 'Aynısını ver' }).click();
  await expect(rows).toHaveText([/Açılış/, /1 gün kaldı.*0\/2 bitirdi/]);
  await expectAccessible(page);

  await press(rows.last(), 'Haftaya ödev ver');
  await page.getByRole('menuitem', { name: 'Başka bir ödev ver' }).click();
  await expect(dialog.getByLabel('Son gün')).toHaveValue(addDays(today, 8));
  await dialog.getByRole('radio', { name: 'Şeker Şöleni' }).check();
  await press(dialog, 'Ödevi ver');
  await expect(rows.first()).toContainText('6 yıldız');

  await press(rows.last(), 'Diğer işlemler');
  await page.getByRole('menuitem', { name: 'Ödevi düzenle' }).click();
  await dialog.getByRole('radio', { name: 'Bazı öğrenciler' }).check();
  await dialog.getByRole('checkbox', { name: 'Işıl' }).check();
  await expectAccessible(page);
  await press(dialog, 'Kaydet');
  await expect(rows.last()).toContainText('0/1 bitirdi');

  await page.getByRole('link', { name: 'Not çizelgesi' }).click();
  await expectAccessible(page.getByRole('table'));
  const downloading = page.waitForEvent('download');
  await press(page, 'CSV');
  expect(readFileSync(await (await downloading).path(), 'utf8').split('\r\n')).toEqual([
    expect.stringMatching(/^\uFEFFOkul no;Adı;Soyadı;Ortalama;Başlamadığı ödev;Bitirmediği ödev;Hava \(/),
    "'017;Işıl;Uydurma;Notu yok;1;0;Başlamadı",
    "120;'=1+1;Uydurma;Notu yok;0;0;Verilmedi",
    '',
  ]);

  await page.getByRole('link', { name: 'Hava' }).click();
  await expect(page.getByRole('list', { name: 'Takip' })).toHaveText(/Işıl Uydurma.*Başlamadı/);
  await expectAccessible(page);
  await press(page.locator('tf-assignment-page'), 'Diğer işlemler');
  await page.getByRole('menuitem', { name: 'Ödevi sil' }).click();
  await press(page, 'Sil');
  await expect(rows).toHaveCount(2);
});
