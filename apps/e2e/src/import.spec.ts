import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, expectAccessible, test, Account, WITH_ADMIN } from './support';

const csv = (name, ...lines) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(lines.join('\r\n')) });
const choose = (page, file) => page.locator('input[type=file]').setInputFiles(file);
const button = (page, name) => page.getByRole('button', { name, exact: true });
const cell = (page, name) => page.getByRole('textbox', { name, exact: true });

async function pick(page, label, option) {
  await page.getByRole('combobox', { name: label }).click();
  await page.getByRole('option', { name: option }).click();
  await expect(page.getByRole('listbox')).toBeHidden();
}

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

async function createSet(page, account) {
  await button(page, 'Seti oluştur').click();
  await page.waitForURL(/\/sets\/[\w-]+$/);
  return account.call('GET', `sets/${page.url().split('/').pop()}`);
}

const pairsOf = ({ questions }) => questions.map(({ answers, prompt }) => [answers[0], prompt]);

test('a dropped list is corrected in the preview, and outlives a bad file and a failed save', async ({
  page,
  teacher,
}) => {
  await page.goto('console/import');
  await expect(button(page, 'Dosya seç')).toBeVisible();
  await expectAccessible(page);
  await drop(
    page,
    'hava_olayları.csv',
    'Kelime;İpucu\nkar;<b>Kışın</b> yağar\nyel\nsis;Görüşü kapatır\nsis;Görüşü kapatır',
  );
  await expect(page.getByText('3. satır, İpucu sütunu: Soru yazılmamış.')).toBeVisible();
  await expect(page.getByText('5. satır: Aynı soru 4. satırda da var.')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('switch', { name: 'Yalnızca sorunlu satırlar' }).click();
  await expect(cell(page, '2. satır, Cevap')).toBeHidden();
  await cell(page, '3. satır, Soru').fill('Eser');
  await button(page, '5. satırı çıkar').click();
  await expect(page.getByText('satırda')).toHaveCount(0);
  await page.getByRole('link', { name: 'Oyunlar' }).click();
  await button(page, 'Vazgeç').click();
  await pick(page, 'Sınıf', '4. sınıf');
  await pick(page, 'Ders', 'Fen bilimleri');

  await drop(page, 'boş.csv', '');
  await expect(page.getByRole('alert')).toContainText('boş.csv: Aktarılacak bir şey yok');
  await page.route('**/api/v1/sets', (route) => route.abort(), { times: 1 });
  await button(page, 'Seti oluştur').click();
  await expect(page.getByRole('alert')).toContainText('Sunucuya ulaşılamıyor');

  // She does not leave this cell before she saves.
  await cell(page, '3. satır, Cevap').fill('rüzgâr');
  const set = await createSet(page, teacher);
  expect(set).toMatchObject({ title: 'Hava olayları', language: 'tr', grade: 4, subject: 'science' });
  expect(pairsOf(set)).toEqual([
    ['kar', '<b>Kışın</b> yağar'],
    ['rüzgâr', 'Eser'],
    ['sis', 'Görüşü kapatır'],
  ]);
});

test('a typed list has its header and its columns changed, under a base path', async ({ page, startServer }) => {
  const server = await startServer({ ...WITH_ADMIN, BASE_PATH: '/okul/oyun' });
  const admin = await Account.admin(server);
  await admin.signIn(page.context());
  await page.goto(`${server.url}console/import`);
  await cell(page, 'Ya da metni yapıştırın').fill('kış: hayvanlar\nayı: brown bear\nkurt: grey wolf');
  await button(page, 'Önizle').click();
  await expect(cell(page, '1. satır, Cevap')).toHaveValue('kış');

  await pick(page, 'Başlık satırı', '1. satır');
  await button(page, 'Sütunların yerini değiştir').click();
  await expect(cell(page, '2. satır, Cevap')).toHaveValue('brown bear');
  const set = await createSet(page, admin);
  expect(set.language).toBe('en');
  expect(pairsOf(set)).toEqual([
    ['brown bear', 'ayı'],
    ['grey wolf', 'kurt'],
  ]);
});

test('bad files are refused by their cause, and the template and the longest list are read', async ({
  page,
  teacher,
}) => {
  await page.goto('console/import');
  const downloading = page.waitForEvent('download');
  await button(page, 'Şablonu indir').click();
  const template = readFileSync(await (await downloading).path());
  const rows = (length) => Array.from({ length }, (_, at) => `söz${at};Sıradaki ${at}. ipucu`);

  for (const [buffer, cause] of [
    [template.subarray(0, 900), 'Dosya bozuk'],
    [Buffer.alloc(11 * 1024 * 1024, 'a'), '10 MB sınırını'],
    [Buffer.from(rows(25_000).join('\n')), '20.000 satır sınırını'],
  ]) {
    await choose(page, { ...csv('liste.xlsx'), buffer });
    await expect(page.getByRole('alert')).toContainText(cause);
  }

  await choose(page, { ...csv('şablon.xlsx'), buffer: template });
  await expect(page.getByText('4 soru aktarılacak')).toBeVisible();
  await button(page, 'Değiştir').click();

  await choose(page, csv('uzun.csv', 'Kelime;İpucu', ...rows(20_000)));
  await button(page, 'Son sayfa').click();
  await expect(cell(page, '20001. satır, Cevap')).toHaveValue('söz19999');
  expect((await createSet(page, teacher)).questionCount).toBe(20_000);
});

const TEST = `1. Hangisi bir gezegendir?
A) Güneş  B) Ay  C) Mars
2. \\(\\frac{1}{2}\\) hangisine eşittir?
A) 0,2  B) 0,5  C) 2
3. Hangisi mıknatısla çekilir?
A) Tahta  B) Demir
4. Hangisi bir meyvedir?
A) Elma  B) Havuç`;

test('a typed test with no key is mended and imported, and its repeats are left out the second time', async ({
  page,
  teacher,
}) => {
  const paste = async (text) => {
    await cell(page, 'Ya da metni yapıştırın').fill(text);
    await button(page, 'Önizle').click();
  };
  await page.goto('console/import');
  await paste(TEST);
  await expect(page.getByText('Yazılı test', { exact: true })).toBeVisible();
  await expect(page.getByText('4 satırda hata')).toBeVisible();
  await expect(page.getByRole('listitem', { name: '3. satır' }).locator('mfrac')).toBeVisible();
  await expectAccessible(page);

  for (const name of ['Ay', 'Mars', '0,5', 'Demir']) await page.getByRole('radio', { name, exact: true }).check();
  await cell(page, '5. satır, Soru').fill('Mıknatıs hangisini çeker?');
  await expect(page.getByText('1 satırda hata')).toBeVisible();
  const set = await createSet(page, teacher);
  expect(set.questions).toMatchObject([
    { type: 'choice', choices: ['Güneş', 'Ay', 'Mars'], answers: ['Mars'] },
    { prompt: '\\(\\frac{1}{2}\\) hangisine eşittir?', answers: ['0,5'] },
    { prompt: 'Mıknatıs hangisini çeker?', answers: ['Demir'] },
  ]);

  await page.getByRole('button', { name: /Dosyadan/ }).click();
  await paste(`${TEST.toLocaleUpperCase('tr')}\nCEVAP ANAHTARI\n1-C 2-A 3-B 4-A`);
  await expect(page.getByRole('listitem', { name: '1. satır' })).toContainText('Sette zaten var: 1. soru.');
  await expectAccessible(page);
  await button(page, 'Tekrarları çıkar').click();
  await button(page, '3 soruyu ekle').click();
  await expect.poll(async () => (await teacher.call('GET', `sets/${set.id}`)).questionCount).toBe(6);
});

test('an export says what it loses, and our own file brings back everything as typed', async ({ page, teacher }) => {
  const base64 = readFileSync(join(__dirname, '../fixtures/ucgen.png'), 'base64');
  const picture = { id: (await teacher.call('POST', 'pictures', { base64 })).id, alt: '"Üç" köşeli <şekil>' };
  const facts = { title: '<i>Karma</i> set', language: 'en', grade: 5, subject: 'maths', forgivesSlip: true };
  const complete = [
    { type: 'choice', prompt: '<b>Hangi</b> şekil?', choices: ['=1+1', '"üçgen"'], answers: ['"üçgen"'], picture },
    { type: 'text', prompt: '=1+1', answers: ['<iki>', "'two'"], tags: ['toplama'] },
    { type: 'number', prompt: 'Pi kaçtır?', answers: ['3.14'], tolerance: '0.01', seconds: 30 },
    { type: 'boolean', prompt: '1 < 2 & 2 > 1', answers: ['true'], explanation: '<script>alert(1)</script>' },
  ];
  const rows = [...complete, { type: 'text', prompt: 'Yarım kalan', answers: [''] }];
  const { id } = await teacher.call('POST', 'sets', {
    ...facts,
    questions: rows.map((row, at) => ({ ...row, id: `q${at}` })),
  });
  const dialog = page.getByRole('dialog');
  const contentsOf = ({ questions }) => questions.map(({ id, ...content }) => content);

  async function exportAs(format) {
    await page.goto(`console/sets/${id}`);
    await page.getByRole('button', { name: facts.title }).click();
    await page.getByRole('menuitem', { name: 'Dışa aktar' }).click();
    await dialog.getByRole('radio', { name: format }).check();
  }
  async function importDownload(edit = (bytes) => bytes) {
    const downloading = page.waitForEvent('download');
    await button(page, '4 soruyu indir').click();
    const download = await downloading;
    await page.goto('console/import');
    await choose(page, { ...csv(download.suggestedFilename()), buffer: edit(readFileSync(await download.path())) });
  }

  await exportAs('Excel');
  await expect(dialog).toContainText('Yarım kalmış 1 satır');
  await dialog.getByRole('status').filter({ hasText: /resim/i }).getByText('Etkilenen 1 soru').click();
  await expect(dialog.getByText('<b>Hangi</b> şekil?').filter({ visible: true })).toBeVisible();
  await expectAccessible(page);
  await importDownload();
  expect(contentsOf(await createSet(page, teacher))).toEqual(complete.map((row) => ({ ...row, picture: undefined })));

  await exportAs('Teneffüs dosyası');
  await importDownload();
  await expect(page.getByRole('img', { name: picture.alt })).toHaveJSProperty('naturalWidth', 96);
  await expect(cell(page, 'Setin adı')).toHaveValue(facts.title);
  await expect(page.getByText('<script>alert(1)</script>')).toBeVisible();
  const again = await createSet(page, teacher);
  expect(again).toMatchObject(facts);
  expect(contentsOf(again)).toEqual(complete);

  await exportAs('Teneffüs dosyası');
  await importDownload((bytes) => Buffer.from(String(bytes).replace(/(iVBORw0KGgo.)[\w+/=]+/, '$1AAAA')));
  const withoutPicture = await createSet(page, teacher);
  await expect(page.getByRole('alertdialog')).toContainText('<b>Hangi</b> şekil?');
  await expectAccessible(page);
  expect(contentsOf(withoutPicture)).toEqual(complete.map((row) => ({ ...row, picture: undefined })));
});
