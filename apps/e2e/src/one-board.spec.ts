import { expect, expectAccessible, test } from './support';
import { Battle } from './support/battle';
import { BoardQuiz } from './support/quiz';

/** Made up. */
const PUPILS = ['Ali Kaya', 'Ali Şen', 'Defne Ak', 'Ece Gül', 'Umut Er'];

async function prepareWithoutUmut(page, teacher, query) {
  await teacher.createClass(`3/${teacher.username.slice(-8)}`, PUPILS);
  await page.goto(`console/games/new?${query}`);
  await page.getByRole('option', { name: '3/' }).click();
  await page.getByRole('checkbox', { name: 'Umut Er' }).click();
}

async function openOnBoard(page, newDevice) {
  await page.getByRole('button', { name: 'Oyunu hazırla' }).click();
  const code = (await page.getByTestId('game-code').innerText()).replace(/\D/g, '');
  const board = await (await newDevice()).newPage();
  await board.clock.install();
  await board.goto(`./#code=${code}`);
  return board;
}

/** The console has her whole name, and the board its beginning. */
const lineOf = (page, called) => page.locator('tf-game-pupils li').filter({ hasText: called.replace('.', '') });

test('a quiz draws teams from the class, and records each card for the pupil who was called', async ({
  page,
  teacher,
  newDevice,
}) => {
  const questions = [{ id: 'a', type: 'choice', prompt: 'Başkent?', choices: ['Ankara', 'Van'], answers: ['Ankara'] }];
  const set = await teacher.call('POST', 'sets', {
    title: 'İller',
    language: 'tr',
    grade: null,
    subject: null,
    questions,
  });
  await prepareWithoutUmut(page, teacher, `game=quiz&set=${set.id}`);
  await page.getByLabel('1. takım').fill('Mavi');
  await page.getByLabel('2. takım').fill('Sarı');
  const members = (name) => page.getByRole('group', { name }).getByRole('button');
  await expect(page.locator('tf-team-members button')).toHaveCount(4);
  await members('Sarı').first().click();
  await page.getByRole('menuitem', { name: 'Mavi takımına taşı' }).click();
  await expect(members('Mavi')).toHaveCount(3);
  await expectAccessible(page);

  const quiz = new BoardQuiz(await openOnBoard(page, newDevice));
  await expect(quiz.page.getByRole('checkbox')).toHaveCount(4);
  await expectAccessible(quiz.page);
  await quiz.next();
  await quiz.start();
  const nameOf = (team) => quiz.team(team).getByTestId('called').locator('strong');
  const skipped = await nameOf('Mavi').innerText();
  await nameOf('Mavi').click();
  await quiz.press('Şimdilik geç');
  await expect(nameOf('Mavi')).not.toHaveText(skipped);
  await expectAccessible(quiz.page);
  const [right, wrong] = [await nameOf('Mavi').innerText(), await nameOf('Sarı').innerText()];
  await quiz.note({ Mavi: 'Ankara', Sarı: 'Van' });
  await quiz.reveal();
  await quiz.next();
  await expect(quiz.saveNotice).toHaveClass('saved');

  await page.reload();
  await expect(lineOf(page, right)).toContainText('1 doğru');
  await expect(lineOf(page, wrong)).toContainText('0 doğru');
  await expect(lineOf(page, skipped)).not.toContainText('doğru');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Diğer işlemler' }).click();
  await page.getByRole('menuitem', { name: 'Oyunu sil' }).click();
  await expect(page.getByRole('alertdialog')).toContainText('verdiği 2 cevap');
});

test('a battle calls the class in turn, plays on offline, and leaves no name in the browser', async ({
  page,
  teacher,
  newDevice,
}) => {
  const { id } = await teacher.createClass(`3/${teacher.username.slice(-8)}`, PUPILS);
  await page.goto(`console/classes/${id}`);
  await page.getByRole('link', { name: 'Tahtada oyna' }).click();
  await page.getByRole('radio', { name: /Sınıf Savaşı/ }).check();
  await page.getByRole('checkbox', { name: 'Umut Er' }).click();
  await expectAccessible(page);
  const battle = new Battle(await openOnBoard(page, newDevice));
  const board = battle.page;
  await expect(board.getByRole('checkbox', { name: 'Umut', checked: false })).toBeVisible();
  await battle.button('Devam').click();
  await battle.enterLayer.click();
  await expectAccessible(board.getByTestId('called'));

  await board.context().setOffline(true);
  const called = [];
  for (const right of [true, true, true, false]) {
    called.push(await board.getByTestId('called').innerText());
    await battle.button('Hazırım!').click();
    await battle.answer(right);
  }
  expect([...called].sort()).toEqual(['Ali K.', 'Ali Ş.', 'Defne', 'Ece']);
  expect(await board.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(/Ali K|Defne/);
  await board.context().setOffline(false);
  for (const name of ['Duraklat', 'Oyunu bitir', 'Oyunu bitir']) await battle.button(name).click();
  await expect(board.getByTestId('save-notice')).toHaveClass('saved');

  await page.reload();
  for (const [place, name] of called.entries()) {
    await expect(lineOf(page, name)).toContainText(place < 3 ? '1 doğru' : '0 doğru');
  }
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Sınıfın raporunu aç' }).click();
  await expect(page.getByTestId('totals')).toContainText('cevap: 4 · Doğru: 3');
});
