// Every pupil here is made up.
import { readFileSync } from 'node:fs';
import { readWorkbook } from '@teneffus/formats';
import { strFromU8, unzipSync } from 'fflate';
import { expect, expectAccessible, test } from './support';
import { SoloQuiz } from './support/quiz';

const CLASS_LIST = [
  'UYDURMA İLKOKULU',
  '4. Sınıf / L Şubesi Sınıf Listesi',
  'S.No;Öğrenci No;Adı;Soyadı;Cinsiyeti',
  '1;120;Ayşe;Örnek;Kız',
  '2;017;Çağan;Deneme;Erkek',
  '3;9;Işıl;Uydurma;Kız',
  '4;45;Ömer;Gelmedi;Erkek',
].join('\n');

const CITIES = ['Ankara', 'Bursa', 'İzmir', 'Van'];
const [CAPITAL, MOUNTAIN, PEARL, LAKE] = ['Başkent?', 'Uludağ nerede?', 'Ege’nin incisi?', 'En büyük göl nerede?'];
const KEY = { [CAPITAL]: 'Ankara', [MOUNTAIN]: 'Bursa', [PEARL]: 'İzmir', [LAKE]: 'Van' };
/** What each pupil answers wrongly. Ömer is absent. */
const MISTAKES = {
  Ayşe: {},
  Çağan: { [MOUNTAIN]: 'Van' },
  Işıl: { [MOUNTAIN]: 'Van', [PEARL]: 'Bursa', [LAKE]: 'Ankara' },
};

const press = (within, name) => within.getByRole('button', { name, exact: true }).click();

async function download(page, format) {
  const downloading = page.waitForEvent('download');
  await press(page, format);
  return readFileSync(await (await downloading).path());
}

test('a class is imported and takes a test in the lab, and the report and marks say what it answered', async ({
  page,
  teacher,
  newDevice,
}) => {
  const openTab = (name) => page.getByRole('tab', { name }).click();
  const tileOf = (name) => page.getByRole('list', { name: 'Takip' }).getByRole('listitem').filter({ hasText: name });
  const questions = Object.entries(KEY).map(([prompt, city], row) => ({
    ...{ id: `q${row}`, type: 'choice', prompt, choices: CITIES, answers: [city] },
  }));
  await teacher.call('POST', 'sets', { title: 'İllerimiz', language: 'tr', grade: null, subject: null, questions });

  await test.step('the teacher imports her list and sets a test', async () => {
    await page.goto('console/classes/import');
    const file = { name: 'liste.csv', mimeType: 'text/csv', buffer: Buffer.from(CLASS_LIST) };
    await page.locator('input[type=file]').setInputFiles(file);
    await expectAccessible(page.getByRole('button', { name: 'Devam et' }));
    await press(page, 'Devam et');
    await expectAccessible(page.getByRole('button', { name: 'Kaydet' }));
    await press(page, 'Kaydet');
    await expect(page.getByRole('heading', { name: '4/L', exact: true })).toBeVisible();

    await openTab('Ödevler');
    await press(page, 'Ödev ver');
    await page.getByRole('combobox', { name: 'Soru seti' }).fill('illerimiz');
    await page
      .getByRole('option', { name: /^İllerimiz/ })
      .first()
      .click();
    await page.getByRole('radio', { name: /^Test/ }).check();
    await press(page, 'Ödevi ver');
    await expect(page.getByText('0/4 bitirdi')).toBeVisible();
  });

  const pupils = await test.step('three pupils enter her lab lesson', async () => {
    await openTab('Laboratuvar dersi');
    await press(page, 'Dersi başlat');
    const code = (await page.getByTestId('lesson-code').innerText()).replace(/\s/g, '');
    const seated = [];
    for (const [name, mistakes] of Object.entries(MISTAKES)) {
      const quiz = new SoloQuiz(await (await newDevice({ reducedMotion: 'reduce' })).newPage());
      await quiz.page.goto('join');
      await quiz.press(...code, 'Gir', name, 'Evet, benim');
      await expect(quiz.page.getByRole('article', { name: 'İllerimiz' })).toContainText('7 gün kaldı');
      seated.push({ quiz, answers: { ...KEY, ...mistakes } });
    }
    await expect(page.getByText('3 / 4 öğrenci derste')).toBeVisible();
    await expectAccessible(page);
    return seated;
  });

  await test.step('she watches while they answer', async () => {
    await openTab('Ödevler');
    await page.getByRole('link', { name: 'İllerimiz' }).click();
    for (const { quiz } of pupils) await quiz.page.getByRole('link', { name: 'Başla', exact: true }).click();
    const answerOneEach = async () => {
      for (const { quiz, answers } of pupils) {
        await quiz.answer(answers[await quiz.question()]);
        await quiz.next();
      }
    };
    await answerOneEach();
    await expect(tileOf('Çağan')).toContainText(/Oynuyor\s*1\/4/);
    for (let left = questions.length - 1; left > 0; left--) await answerOneEach();
    await expect(tileOf('')).toHaveText([/Işıl.*Not: 25/, /Çağan.*Not: 75/, /Ömer.*Başlamadı/, /Ayşe.*Not: 100/]);
    await expectAccessible(page);

    await page.getByRole('switch', { name: 'Notları gizle' }).click();
    await page.reload();
    await expect(tileOf('Işıl')).toHaveText(/Bitirdi\s*$/);
    await page.getByRole('switch', { name: 'Notları gizle' }).click();
  });

  await test.step('the mark sheet has their marks', async () => {
    await page.getByRole('radio', { name: 'Notlar' }).click();
    await expectAccessible(page.getByRole('table'));
    const xlsx = await download(page, 'Excel');
    const [{ rows }] = readWorkbook(xlsx).sheets;
    expect(rows.map(({ cells }) => cells)).toEqual([
      ['Okul no', 'Adı', 'Soyadı', 'Not', 'Durum', 'Doğru', 'Cevaplanan'],
      ['9', 'Işıl', 'Uydurma', '25', 'Bitirdi', '1', '4'],
      ['017', 'Çağan', 'Deneme', '75', 'Bitirdi', '3', '4'],
      ['45', 'Ömer', 'Gelmedi', 'Başlamadı', 'Başlamadı'],
      ['120', 'Ayşe', 'Örnek', '100', 'Bitirdi', '4', '4'],
    ]);
    // A cell with no type is a number, which Excel can add up.
    expect(strFromU8(unzipSync(xlsx)['xl/worksheets/sheet1.xml'])).toContain('<c r="D3"><v>75</v></c>');
    expect(String(await download(page, 'CSV'))).toContain("\r\n'017;Çağan;Deneme;75;Bitirdi;3;4\r\n");
  });

  await test.step('the report has their answers', async () => {
    await page.getByRole('link', { name: 'Raporu' }).click();
    await expect(page.getByTestId('totals')).toContainText('cevap: 12 · Doğru: 8');
    for (const [name, total] of Object.entries({ Ayşe: '4/4', Çağan: '3/4', Işıl: '1/4' })) {
      await expect(page.getByRole('row', { name }).getByTestId('pupil-total')).toHaveText(total);
    }
    await expect(page.getByTestId('not-started').getByRole('link')).toHaveText([/Ömer/]);
    const hardest = page.locator('tf-hard-question-row').first();
    await expect(hardest).toContainText(MOUNTAIN);
    await expect(hardest).toContainText('3 cevapta 1 doğru');
    await hardest.getByRole('button', { name: /Van.*2 öğrenci/ }).click();
    await expect(hardest.getByRole('link')).toHaveText([/Işıl/, /Çağan/]);
    await expectAccessible(page);
    await hardest.locator('button.correct').click();
    await expectAccessible(page.getByRole('dialog').getByText('Bursa'));
    await page.keyboard.press('Escape');
  });

  await test.step('ending the lesson signs them out', async () => {
    await openTab('Laboratuvar dersi');
    await press(page, 'Dersi bitir');
    await press(page.getByRole('alertdialog'), 'Dersi bitir');
    await expect(page.getByRole('button', { name: 'Dersi başlat' })).toBeVisible();
    for (const { quiz } of pupils) {
      await expect(quiz.page.getByText('Ders bitti')).toBeVisible();
    }
  });
});
