import { expect, expectAccessible, test } from './support';

const AS_TYPED = '<b>Kalın</b> "tırnak" =1+1';
const QUESTIONS = [
  ...Array.from({ length: 8 }, (_, at) => ({
    type: 'choice',
    prompt: `Zürafa sorusu ${at}`,
    choices: [`doğrusu ${at}`, 'birinci', 'ikinci', 'üçüncü'],
    answers: [`doğrusu ${at}`],
  })),
  { type: 'text', prompt: `Zürafa ${AS_TYPED}`, answers: ['<i>gizli</i>'], explanation: 'Çünkü <u>öyle</u>' },
  { type: 'number', prompt: '\\(\\frac{1}{2}\\) kaçtır?', answers: ['0.5'], tolerance: '0.1' },
].map((question, at) => ({ ...question, id: `q${at}` }));

const createSet = (teacher, title, questions) =>
  teacher.call('POST', 'sets', { title, language: 'tr', grade: null, subject: null, questions });

test('questions are found across sets, and copied to another and to a new one', async ({ page, teacher }) => {
  await createSet(teacher, 'Kaynak', QUESTIONS);
  const target = await createSet(teacher, 'Hedef', []);
  await page.goto('console/sets');
  await page.getByRole('link', { name: 'Soru ara' }).click();
  await page.getByRole('searchbox', { name: 'Soru, cevap ya da etiket' }).fill('ZURAFA tirnak');
  await expect(page.getByText('1 soru bulundu', { exact: true })).toBeVisible();
  await expect(page.getByText('<i>gizli</i>')).toBeVisible();
  await expectAccessible(page);

  const copy = page.getByRole('button', { name: 'Bir sete kopyala' });
  await page.getByRole('checkbox', { name: AS_TYPED }).check();
  await copy.click();
  await expectAccessible(page.getByRole('dialog').getByRole('button', { name: 'Hedef' }));
  await page.getByRole('dialog').getByRole('button', { name: 'Hedef' }).click();
  await expect(page.getByText('2 soru bulundu', { exact: true })).toBeVisible();
  const { questions } = await teacher.call('GET', `sets/${target.id}`);
  expect(questions).toEqual([{ ...QUESTIONS[8], id: expect.any(String) }]);

  await page.getByRole('checkbox', { name: 'hepsini seç' }).check();
  await copy.click();
  await page.getByRole('dialog').getByRole('textbox').fill('Yepyeni');
  await page.getByRole('button', { name: 'Yeni set oluştur' }).click();
  await expect(page.getByText('2 soru “Yepyeni” setine kopyalandı.')).toBeVisible();
});

test("a worksheet's key names the letters that its own shuffled choices have", async ({ page, teacher }) => {
  const set = await createSet(teacher, AS_TYPED, QUESTIONS);
  await page.goto(`console/sets/${set.id}/worksheet`);
  await page.getByRole('checkbox', { name: 'Anahtarda açıklamalar' }).check();
  await expectAccessible(page);
  await page.getByRole('combobox', { name: 'Grup' }).click();
  await page.getByRole('option', { name: 'B grubu' }).click();
  await page.emulateMedia({ media: 'print' });

  const [paper, key] = [page.locator('tf-worksheet-paper'), page.locator('tf-worksheet-key')];
  await expect(paper.getByRole('heading')).toHaveText(`${AS_TYPED} · B grubu`);
  await expect(paper.locator('mfrac')).toBeVisible();
  await expect(paper).not.toContainText('gizli');
  await expect(key).toContainText('Çünkü <u>öyle</u>');
  await expect(key).toContainText('0,5 ± 0,1');
  await expect(page.getByRole('button', { name: 'Yazdır' })).toBeHidden();

  const rightLetters = async (part) =>
    (await part.getByRole('listitem').allTextContents()).map((text) => /([A-D])\)\s*doğrusu/.exec(text)?.[1]);
  const letters = await rightLetters(paper);
  expect(await rightLetters(key)).toEqual(letters);
  expect(letters.sort().join('')).toBe('AABBCCDD');
});
