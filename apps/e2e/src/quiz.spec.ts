import { expect, expectAccessible, test } from './support';
import { BoardQuiz, SoloQuiz } from './support/quiz';

const MARKUP = '<b>"=1+1"</b>';
const LONG = ['Kuzey', 'Güney', 'Doğu', 'Batı'].map(
  (side) => `${side} kıyısında${', dağların denize uzandığı yerde'.repeat(4)}`,
);
const RED_DOT = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==';

async function createMixedSet(teacher) {
  const { id } = await teacher.call('POST', 'pictures', { base64: RED_DOT });
  const questions = [
    {
      type: 'choice',
      prompt: `Hangisi ${MARKUP}?`,
      choices: [MARKUP, 'iki'],
      answers: [MARKUP],
      explanation: `<i>${MARKUP}`,
    },
    { type: 'choice', prompt: 'Burası neresi?', choices: LONG, answers: [LONG[0]], picture: { id, alt: 'Harita' } },
    { type: 'boolean', prompt: 'Yarım \\(\\frac{1}{2}\\) diye yazılır.', answers: ['true'] },
    { type: 'text', prompt: 'Ege’nin incisi?', answers: ['İzmir'] },
    { type: 'number', prompt: 'Üçün yarısı?', answers: ['1.5'] },
  ].map((question, row) => ({ ...question, id: `q${row}` }));
  return teacher.call('POST', 'sets', { title: MARKUP, language: 'tr', grade: null, subject: null, questions });
}

/** By a prompt's first word: the right answer, and a wrong one. */
const ANSWERS = {
  Hangisi: [MARKUP, 'iki'],
  Burası: LONG,
  Yarım: ['Doğru', 'Yanlış'],
  'Ege’nin': ['izmir', 'bursa'],
  Üçün: ['1,5', '2'],
};
const answersTo = (prompt) => ANSWERS[prompt.split(' ')[0]];

test('a pupil plays every type with the network gone, and puts a miss right without earning for it', async ({
  teacher,
  newDevice,
}) => {
  const set = await createMixedSet(teacher);
  const { code } = await teacher.call('POST', `sets/${set.id}/practice-code`);
  const phone = await newDevice({ viewport: { width: 360, height: 740 } });
  const page = await phone.newPage();
  const quiz = new SoloQuiz(page);
  await page.goto('quiz');
  await page.getByRole('button', { name: 'Kodum var' }).click();
  await expectAccessible(quiz.button('0'));
  await quiz.press(...code);
  await expect(page.getByRole('heading', { name: MARKUP })).toBeVisible();
  await expectAccessible(page);
  await quiz.start();

  const missed = await quiz.question();
  await quiz.answer(answersTo(missed)[1]);
  await expect(quiz.feedback).toContainText('Bu sefer olmadı');
  await expectAccessible(page);
  await quiz.next();
  await page.reload({ waitUntil: 'networkidle' });
  await expect(quiz.prompt).toBeHidden();
  await expectAccessible(quiz.button('Devam et'));
  await phone.setOffline(true);
  await quiz.press('Devam et');

  for (const gained of [100, 125, 150, 175]) {
    await quiz.answer(answersTo(await quiz.question())[0]);
    await expect(quiz.feedback).toContainText(`+${gained}`);
    await expect(quiz.button('Devam')).toBeInViewport({ ratio: 1 });
    await quiz.next();
  }
  await expectAccessible(quiz.button('Bir daha dene'));
  await quiz.press('Bir daha dene');
  await quiz.answer(answersTo(missed)[0]);
  await quiz.next();

  await expect(quiz.score).toHaveText('550');
  await expect(quiz.ending).toContainText('5 soruda 4 doğru');
  await expect(quiz.ending).toContainText('Yeni rekor!');
  await expect(quiz.review.first().getByLabel('İkinci şansta doğru')).toBeVisible();
  await expect(quiz.review.filter({ hasText: `Hangisi ${MARKUP}?` })).toContainText(`<i>${MARKUP}`);
  await expect(quiz.review.locator('math')).toHaveCount(1);
  await expect(page.getByAltText('Harita')).toHaveJSProperty('naturalWidth', 1);
  await expectAccessible(page);
});

test('a teacher prepares a quiz, six teams play it by its code, and the history has every card', async ({
  page,
  teacher,
  newDevice,
}) => {
  const set = await createMixedSet(teacher);
  await page.goto(`console/games/new?set=${set.id}&game=quiz`);
  await expect(page.getByText('5 sorudan 3 tanesi')).toBeVisible();
  for (let count = 2; count < 6; count++)
    await page.getByRole('group', { name: 'Takım sayısı' }).getByLabel('Artır').click();
  await page.getByLabel('1. takım').fill(MARKUP);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Oyunu hazırla' }).click();
  const code = await page.getByTestId('game-code').textContent();
  await page.getByRole('button', { name: 'Cevapları göster' }).click();
  await expect(page.getByTestId('key-line').first()).toBeVisible();
  const keyLetters = await page.getByTestId('key-line').locator('tf-choice-badge').allInnerTexts();
  await expectAccessible(page);

  const board = new BoardQuiz(await (await newDevice({ hasTouch: true })).newPage());
  await board.page.goto('quiz');
  await board.page.getByRole('button', { name: 'Kodum var' }).click();
  await board.enterCode(code.replace(/\s/g, ''));
  await expectAccessible(board.page.getByTestId('start'));
  await board.start();
  for (const [place, keyLetter] of keyLetters.entries()) {
    const prompt = await board.question();
    const [right, wrong] = answersTo(prompt);
    expect(await board.letterOf(right)).toBe(keyLetter);
    await board.note({ [MARKUP]: right, Yunuslar: wrong, Flamingolar: right, Pandalar: right, Kelebekler: right });
    await board.reveal();
    if (place === 0) await board.note({ Flamingolar: wrong, Pandalar: wrong });
    if (place === 1) await board.note({ Yunuslar: right, Kelebekler: wrong });

    for (const card of await board.page.getByRole('group').getByRole('button').all()) {
      const { width, height } = await card.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(72);
    }
    for (const choice of await board.choices.all()) await expect(choice).toBeInViewport({ ratio: 0.99 });
    await board.next();
  }
  await board.press('Bir daha dene');
  await board.note({ Tilkiler: answersTo(await board.question())[0] });
  await board.reveal();
  await expect(board.scores).toHaveText(['300', '100', '200', '200', '200', '0']);
  await expectAccessible(board.page);
  await board.next();
  await expect(board.ceremony).toContainText(`Kazanan: ${MARKUP}`);
  await expect(board.saveNotice).toHaveText('Sonuç kaydedildi');
  await expectAccessible(board.page);

  await page.goto('console/games');
  await page.getByRole('link', { name: 'Bilgi Yarışması' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: '1. sıra' })).toContainText(`${MARKUP} 300`, {
    useInnerText: true,
  });
  await expect(page.getByTestId('spread')).toContainText(['2 tanesi bildi', '4 tanesi bildi', '4 tanesi bildi']);
  await expect(page.getByTestId('spread').first()).toContainText('İkinci şansta 1 takım bildi');
  await expectAccessible(page);
});
