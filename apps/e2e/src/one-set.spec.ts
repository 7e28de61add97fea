import type { Route } from '@playwright/test';
import { expect, test } from './support';
import { Battle } from './support/battle';
import { BoardQuiz, SoloQuiz } from './support/quiz';
import { gameOfSet } from './support/set-page';
import { WordSolo } from './support/word-solo';

const AS_TYPED = '<b>"=1+1"</b>';
const ANSWERS = {
  [`Gezegen ${AS_TYPED}`]: [AS_TYPED],
  'Güneş bir yıldızdır.': ['Doğru'],
  [`Gül şehri ${AS_TYPED}`]: ['Isparta'],
  'Üçün yarısı': ['1,5'],
  'Hangileri asaldır?': ['2', '3'],
};
const quoted = (text) => `"${text.replaceAll('"', '""')}"`;
const FILE = [
  'Soru;A;B;C;Doğru cevap',
  `${quoted(`Gezegen ${AS_TYPED}`)};${quoted(AS_TYPED)};Ay;Güneş;A`,
  'Güneş bir yıldızdır.;;;;Doğru',
  `${quoted(`Gül şehri ${AS_TYPED}`)};;;;Isparta`,
  'Üçün yarısı;;;;1,5',
  'Hangileri asaldır?;2;3;4;A, B',
].join('\r\n');

test('one imported set is played in the battle, both quizzes and the solo word game', async ({
  page,
  teacher,
  newDevice,
}) => {
  await page.goto('console/import');
  await page.locator('input[type=file]').setInputFiles({ name: 'tekrar.csv', mimeType: '', buffer: Buffer.from(FILE) });
  await page.getByRole('button', { name: 'Seti oluştur' }).click();
  await page.waitForURL(/\/sets\/[\w-]+$/);
  const { questions } = await teacher.call('GET', `sets/${page.url().split('/').at(-1)}`);
  expect(questions.map(({ type }) => type)).toEqual(['choice', 'boolean', 'text', 'number', 'choice']);

  await page.getByRole('button', { name: 'Alıştırma kodu' }).click();
  await page.getByRole('button', { name: 'Kod oluştur' }).click();
  const code = await page.getByTestId('practice-code').innerText();
  await page.getByRole('button', { name: 'Kapat', exact: true }).click();
  const pupil = await (await newDevice()).newPage();

  await test.step('the solo quiz', async () => {
    const quiz = new SoloQuiz(pupil);
    const held: Route[] = [];
    await pupil.route('**/board/enter', (route) => void held.push(route), { times: 1 });
    await pupil.goto(`./#code=${code}`);
    await expect(pupil.locator('tf-home [inert] tf-game-card')).toHaveCount(4);
    await expect.poll(() => held.length).toBe(1);
    await held[0].continue();
    await gameOfSet(pupil, 'Bilgi Yarışması').click();
    await quiz.start();
    for (let left = questions.length; left > 0; left--) {
      await quiz.answer(...ANSWERS[await quiz.question()]);
      await quiz.next();
    }
    await expect(quiz.ending).toContainText('5 soruda 5 doğru');
  });

  await test.step('the solo word game', async () => {
    const word = new WordSolo(pupil);
    await word.openByCode(code);
    await word.start();
    await word.solveAll((clue) => ANSWERS[clue][0]);
    await expect(word.score).toHaveText('700');
  });

  await test.step('the battle', async () => {
    const battle = new Battle(pupil);
    await pupil.clock.install();
    await battle.openByCode(code);
    await battle.start();
    const asked = new Set();
    for (let left = questions.length; left > 0; left--) asked.add(await battle.answerFrom(questions, true));
    expect(asked).toEqual(new Set(questions));
    await expect(battle.combo).toHaveText('5');
  });

  await test.step('the quiz on the board', async () => {
    await page.locator('a[href*="game=quiz"]').first().click();
    await page.getByLabel('1. takım').fill('Bilenler');
    await page.getByRole('button', { name: 'Oyunu hazırla' }).click();
    const gameCode = (await page.getByTestId('game-code').innerText()).replace(/\s/g, '');

    const board = new BoardQuiz(await (await newDevice()).newPage());
    await board.page.goto('');
    await board.enterCode(gameCode);
    await board.start();
    for (let left = 2; left > 0; left--) {
      await board.note({ Bilenler: ANSWERS[await board.question()][0] });
      await board.reveal();
      await board.next();
    }
    await expect(board.ceremony).toContainText('Kazanan: Bilenler');
    await expect(board.saveNotice).toHaveText('Sonuç kaydedildi');
  });
});
