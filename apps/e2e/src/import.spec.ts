import { readFileSync } from 'node:fs';
import { expect, test, Account, WITH_ADMIN } from './support';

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
  await drop(
    page,
    'hava_olayları.csv',
    'Kelime;İpucu\nkar;<b>Kışın</b> yağar\nyel\nsis;Görüşü kapatır\nsis;Görüşü kapatır',
  );
  await expect(page.getByText('3. satır, İpucu sütunu: İpucu yazılmamış.')).toBeVisible();
  await expect(page.getByText('5. satır: Aynı soru 4. satırda da var.')).toBeVisible();

  await page.getByRole('switch', { name: 'Yalnızca sorunlu satırlar' }).click();
  await expect(cell(page, '2. satır, Kelime')).toBeHidden();
  await cell(page, '3. satır, İpucu').fill('Eser');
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
  await cell(page, '3. satır, Kelime').fill('rüzgâr');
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
  await cell(page, 'Ya da listeyi yapıştırın').fill('kış: hayvanlar\nayı: brown bear\nkurt: grey wolf');
  await button(page, 'Önizle').click();
  await expect(cell(page, '1. satır, Kelime')).toHaveValue('kış');

  await pick(page, 'Başlık satırı', '1. satır');
  await button(page, 'Sütunların yerini değiştir').click();
  await expect(cell(page, '2. satır, Kelime')).toHaveValue('brown bear');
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
  await expect(cell(page, '2. satır, Kelime')).toHaveValue('kovan');
  await button(page, 'Değiştir').click();

  await choose(page, csv('uzun.csv', 'Kelime;İpucu', ...rows(20_000)));
  await button(page, 'Son sayfa').click();
  await expect(cell(page, '20001. satır, Kelime')).toHaveValue('söz19999');
  expect((await createSet(page, teacher)).questionCount).toBe(20_000);
});
