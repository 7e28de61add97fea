import type { Page } from '@playwright/test';
import type { SetSummary } from '@teneffus/contracts';
import { expect, expectAccessible, test } from './support/live';

/** One of each type. `right` and `wrong` are what a pupil taps or types. */
const QUESTIONS = [
  {
    content: { type: 'choice', prompt: 'En büyük gezegen hangisidir?', choices: ['Jüpiter', 'Mars', 'Venüs'] },
    ...{ key: 'Jüpiter', right: 'Jüpiter', wrong: 'Mars' },
  },
  { content: { type: 'boolean', prompt: 'Ay bir yıldızdır.' }, key: 'false', right: 'Yanlış', wrong: 'Doğru' },
  { content: { type: 'text', prompt: 'Dünya’nın uydusu nedir?' }, key: 'Ay', right: 'AY', wrong: 'SU' },
  { content: { type: 'number', prompt: 'Güneş’in kaç gezegeni var?' }, key: '8', right: '8', wrong: '9' },
];
type Question = (typeof QUESTIONS)[number];

const explanationOf = ({ key }: Question) => `Kitapta ${key} yazıyor.`;

/** The questions are drawn in any order, so it reads which one is open. */
async function openQuestion(board: Page): Promise<Question> {
  await expect(board.getByTestId('show-board')).toHaveAttribute('data-phase', 'asking');
  const prompt = await board.getByTestId('prompt').innerText();
  const question = QUESTIONS.find(({ content }) => content.prompt === prompt);
  if (!question) throw new Error(`The board asks “${prompt}”`);
  return question;
}

async function answer(pupil: Page, question: Question, how: 'right' | 'wrong'): Promise<void> {
  const { type, prompt } = question.content;
  await expect(pupil.getByTestId('prompt')).toHaveText(prompt);
  if (type === 'choice' || type === 'boolean') await pupil.getByTestId('choice').getByText(question[how]).tap();
  else
    for (const name of [...Array.from(question[how]), 'Cevapla'])
      await pupil.getByRole('button', { name, exact: true }).tap();
}

const expectVerdict = (pupil: Page, verdict: string) =>
  expect(pupil.getByTestId('verdict')).toHaveAttribute('data-verdict', verdict);

async function goOn(board: Page): Promise<void> {
  await board.getByTestId('host-next').click();
  await expect(board.getByTestId('leader').first()).toContainText('Ada');
  await board.getByTestId('host-next').click();
}

test('a quiz show reaches its podium although pupils reload, go offline and come late', async ({
  page,
  teacher,
  openRoom,
}) => {
  const questions = QUESTIONS.map((question, row) => ({
    ...question.content,
    ...{ id: `q${row}`, answers: [question.key], explanation: explanationOf(question) },
  }));
  const set = await teacher.call<SetSummary>('POST', 'sets', {
    title: 'Gökyüzü',
    language: 'tr',
    grade: null,
    subject: null,
    questions,
  });
  const room = await openRoom({ mode: 'quiz-show', setId: set.id, questionCount: 4, seconds: 120, speedPoints: false });
  const [board, ada, can] = await Promise.all([room.host(page), room.join('Ada'), room.join('Can')]);
  await board.getByTestId('start').click();

  await test.step('Ada reloads, and her answer stands', async () => {
    const question = await openQuestion(board);
    await answer(ada, question, 'right');
    await expect(board.getByTestId('answered-count')).toHaveText('1');
    await ada.reload();
    await expect(ada.getByTestId('own-answer')).toContainText(question.right);
    await expectAccessible(board);
    await expectAccessible(ada);
    await expect(board.getByTestId('explanation')).toBeHidden();

    await answer(can, question, 'wrong');
    await expectVerdict(ada, 'right');
    await expectVerdict(can, 'wrong');
    await expect(ada.getByTestId('earned')).toHaveText('+1.000');
    await expect(board.getByTestId('explanation')).toHaveText(explanationOf(question));
    await expectAccessible(board);
    await expectAccessible(can);
    await expect(
      board.getByTestId('spread-bar').filter({ has: board.getByRole('img', { name: 'doğru cevap', exact: true }) }),
    ).toHaveAttribute('data-count', '1');
    await goOn(board);
  });

  await test.step('Can answers while he is offline, and it counts once he is back', async () => {
    const question = await openQuestion(board);
    await expect(can.getByTestId('prompt')).toBeVisible();
    await can.context().setOffline(true);
    await expect(can.getByTestId('offline-notice')).toBeVisible();
    await answer(can, question, 'right');
    await expect(can.getByTestId('own-answer')).toContainText(question.right);
    await expect(can.getByTestId('delivery')).toHaveAttribute('data-state', 'sending');
    await expect(board.getByTestId('answered-count')).toHaveText('0');

    await can.context().setOffline(false);
    await expect(can.getByTestId('delivery')).toHaveAttribute('data-state', 'arrived');
    await answer(ada, question, 'right');
    await expectVerdict(can, 'right');
    await goOn(board);
  });

  const elif = await test.step('Elif comes in the middle of a question, and is not marked wrong for it', async () => {
    const question = await openQuestion(board);
    const latecomer = await room.join('Elif');
    await expect(latecomer.getByTestId('prompt')).toHaveText(question.content.prompt);
    await expectAccessible(latecomer);
    await Promise.all([answer(ada, question, 'right'), answer(can, question, 'right')]);
    await expect(board.getByTestId('answered-count')).toHaveText('2');
    await board.getByRole('button', { name: 'Cevabı göster' }).click();
    await expectVerdict(latecomer, 'excused');
    await goOn(board);
    return latecomer;
  });

  const last = await openQuestion(board);
  await Promise.all([answer(ada, last, 'right'), answer(can, last, 'wrong'), answer(elif, last, 'right')]);
  await expect(board.getByTestId('explanation')).toBeVisible();
  await board.getByTestId('host-next').click();

  const places = [
    [ada, 'Ada', 4000],
    [can, 'Can', 2000],
    [elif, 'Elif', 1000],
  ] as const;
  for (const [place, [pupil, name, score]] of places.entries()) {
    for (const shown of [board.getByTestId('podium-place').filter({ hasText: name }), pupil.getByTestId('my-place')]) {
      await expect(shown).toHaveAttribute('data-rank', String(place + 1));
      await expect(shown).toHaveAttribute('data-score', String(score));
    }
  }
  await expectAccessible(board);
  await expectAccessible(ada);
});
