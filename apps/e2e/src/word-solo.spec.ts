import type { PracticeCode, SetSummary } from '@teneffus/contracts';
import { expect, expectAccessible, test } from './support';
import { WordSolo } from './support/word-solo';

const CLUE = '<b>"Kalın"</b> =1+1';
const EXPLANATION = "<img src=x> 'Ağaçtan' yapılır.";
const QUESTIONS = [
  { type: 'text', prompt: CLUE, answers: ['kâğıt'], explanation: EXPLANATION },
  { type: 'text', prompt: 'Dört tekerlekli taşıt', answers: ['makine', 'otomobil'] },
  { type: 'text', prompt: 'En büyük gölümüz', answers: ['Van Gölü'] },
  { type: 'boolean', prompt: 'Bu soru kelime oyununa uymaz.', answers: ['true'] },
].map((question, row) => ({ id: `q${row}`, ...question }));

test('a pupil plays her teacher’s set alone, through a reload and with the network gone', async ({ page, admin }) => {
  const teacher = await admin.inviteTeacher();
  const details = { title: 'Haftanın kelimeleri', language: 'tr', grade: null, subject: null };
  const set = await teacher.call<SetSummary>('POST', 'sets', { ...details, questions: QUESTIONS });
  const { code } = await teacher.call<PracticeCode>('POST', `sets/${set.id}/practice-code`);
  const game = new WordSolo(page);
  const letters = async () => (await game.tiles.allInnerTexts()).map((text) => text || '_').join('');

  await test.step('a class leaves its game paused in this browser', async () => {
    await page.goto('word');
    await game.start();
    await game.press('Harf Ver', 'Duraklat');
  });

  await test.step('she fills only the gaps, and reads the explanation', async () => {
    await game.openByCode(code);
    await expectAccessible(page.getByTestId('start'));
    await game.start();
    await expect(game.clue).toHaveText(CLUE);
    await game.press('Harf Ver');
    await expect.poll(letters).toMatch(/^_*[^_]_*$/);
    const shown = await letters();
    await game.guess([...'KÂĞIT'].filter((_, place) => shown[place] === '_').join(''));
    await expect(game.score).toHaveText('400');
    await expect(game.explanation).toHaveText(EXPLANATION);
    await expectAccessible(page);
    await game.press('Devam');
  });

  await test.step('another accepted answer, typed on a real keyboard, outlasts a reload', async () => {
    await expect(game.button('Tahmin Et')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(game.keyboard).toBeVisible();
    await page.keyboard.type('otox');
    await page.keyboard.press('Backspace');
    await expect.poll(letters).toBe('OTO___');
    await expectAccessible(page);
    await page.reload();
    await game.press('Devam et');
    await page.context().setOffline(true);
    await expect(game.keyboard).toBeVisible();
    await page.keyboard.type('mobil\n');
    await expect(game.score).toHaveText('1000');
  });

  await test.step('a miss comes back in the review, and she plays again', async () => {
    await game.guess('Tuz Gölü');
    await expect(game.reviewedWords).toContainText([CLUE, 'Tahminin: OTOMOBİL', 'Tahminin: TUZ GÖLÜ']);
    await expect(game.score).toHaveText('300');
    await expectAccessible(page);
    await game.press('Yeniden oyna');
    await game.solveAll((clue) => QUESTIONS.find(({ prompt }) => prompt === clue)?.answers[0] ?? '');
    await expect(game.score).toHaveText('1800');
  });

  await test.step('the class’s game is still there', async () => {
    await page.context().setOffline(false);
    await page.goto('word');
    await expect(game.button('Devam et')).toBeVisible();
    await expect(page.getByTestId('question-value')).toHaveText('300');
  });
});
