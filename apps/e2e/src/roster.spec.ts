// Every pupil here is made up.
import { readFileSync } from 'node:fs';
import { expect, expectAccessible, test } from './support';

const block = (title, pupils) => [
  `${title} Şubesi Sınıf Listesi`,
  'S.No;T.C. Kimlik No;Öğrenci No;Adı;Soyadı;Cinsiyeti;Veli Adı',
  ...pupils.map((pupil, at) => `${at + 1};12345678950;${pupil};Kız;Gizli Veli`),
];
const WHOLE_SCHOOL = [
  ...block('11. Sınıf / I', ['101;Su;Uydurma', '102;Ece;Örnek', '017;;Deneme']),
  ...block('11. Sınıf / İ', ['201;Başkasının;Öğrencisi']),
].join('\n');

test("a teacher updates her class from the school's list, and an admin exports and erases a leaver", async ({
  page,
  teacher,
  admin,
  newDevice,
}) => {
  const before = await teacher.createClass('11/I', ['Su Uydurma', 'Zülfiye Giden']);
  const sent = [];
  page.on('request', (request) => sent.push(request.url(), request.postData()));

  await page.goto(`console/classes/${before.id}/pupils`);
  await page.locator('a[href*="classes/import"]').click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'okul.csv', mimeType: 'text/csv', buffer: Buffer.from(WHOLE_SCHOOL) });
  await expect(page.getByRole('listitem', { name: '5. satır' })).toContainText('Öğrencinin adı eksik');
  await expect(page.getByRole('checkbox', { name: '11/İ' })).not.toBeChecked();
  await page.getByRole('textbox', { name: '5. satır, Adı', exact: true }).fill('Naz');
  await page.getByRole('button', { name: 'Devam et' }).click();

  await expect(page.getByRole('checkbox', { name: 'Aynı öğrenci: 102 Ece Örnek' })).not.toBeChecked();
  await expect(page.getByText('Sınıfta kalırsa numarasız kalır')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('checkbox', { name: 'Ayrıldı: 102 Zülfiye Giden' }).check();
  await page.getByRole('button', { name: 'Kaydet' }).click();
  await expect(page).toHaveURL(new RegExp(`${before.id}/pupils`));

  const { pupils } = await teacher.call('GET', `classes/${before.id}`);
  expect(pupils).toMatchObject([
    { number: '017', firstName: 'Naz' },
    { id: before.pupils[0].id, hasLeft: false },
    { number: '102', firstName: 'Ece' },
    { id: before.pupils[1].id, hasLeft: true },
  ]);
  expect(sent.join()).toContain('Örnek');
  expect(sent.join()).not.toMatch(/12345678950|Kız|Gizli|Başkasının/);

  const office = await (await newDevice()).newPage();
  await admin.signIn(office.context());
  await office.goto('console/privacy');
  await office.getByRole('searchbox').fill('zulfiye giden');
  await expectAccessible(office.getByRole('button', { name: 'İndir' }));
  const [download] = await Promise.all([
    office.waitForEvent('download'),
    office.getByRole('button', { name: 'İndir' }).click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({
    Öğrenci: { Adı: 'Zülfiye', Sınıfı: '11/I' },
  });
  await office.getByRole('button', { name: 'Sil', exact: true }).click();
  await office.getByRole('button', { name: 'Kalıcı olarak sil' }).click();
  await expect(office.getByText('Böyle bir öğrenci yok')).toBeVisible();
});
