import { expect, expectAccessible, test } from './support';
import { seatClass, signInAsPupil } from './support/pupils';
import { SoloQuiz } from './support/quiz';

const CITIES = { 'Ege’nin incisi?': 'İZMİR', 'Uludağ nerede?': 'BURSA' };
const EXPLANATION = 'Haritada bul.';

test('a pupil’s answers outlast the network, and no key reaches her device early', async ({ teacher, newDevice }) => {
  const questions = Object.entries(CITIES).map(([prompt, city], row) => ({
    ...{ id: `q${row}`, type: 'text', prompt, answers: [city], explanation: EXPLANATION },
  }));
  const set = await teacher.call('POST', 'sets', {
    title: 'İller',
    language: 'tr',
    grade: null,
    subject: null,
    questions,
  });
  const { schoolClass, cards } = await seatClass(teacher, ['Elif Kaya']);
  const { today } = await teacher.call('GET', 'school/today');
  const { id } = await teacher.call('POST', `classes/${schoolClass.id}/assignments`, {
    ...{ title: 'İller', game: 'quiz', setId: set.id, goal: { kind: 'answers', count: 2 }, dueOn: today },
  });

  const phone = await newDevice({ viewport: { width: 360, height: 740 } });
  const page = await phone.newPage();
  const quiz = new SoloQuiz(page);
  const received: Promise<string>[] = [];
  await signInAsPupil(page, cards[0].code);
  page.on('requestfinished', (request) => {
    if (request.url().includes('/pupil/runs')) received.push(request.response().then((response) => response.text()));
  });
  const allReceived = async () => (await Promise.all(received)).join('\n');

  await page.goto(`me/play?assignment=${id}`);
  const prompt = await quiz.question();
  const first = CITIES[prompt];
  const second = Object.values(CITIES).find((city) => city !== first);
  await expect.poll(allReceived).toContain(prompt);
  expect(await allReceived()).not.toMatch(new RegExp(`${first}|${second}|${EXPLANATION}`));

  await phone.setOffline(true);
  await quiz.press(...first, 'Cevapla');
  await expect(page.getByTestId('play-notice')).toContainText('cevapların kaybolmaz');
  await expectAccessible(page);
  await phone.setOffline(false);
  await expect(quiz.feedback).toContainText(first);
  await expect(page.getByTestId('goal')).toHaveText('1/2 soru');

  await quiz.next();
  await expect.poll(allReceived).toContain(await quiz.question());
  expect(await allReceived()).toContain(first);
  expect(await allReceived()).not.toContain(second);
  await quiz.answer('van');
  await quiz.next();
  await expect(page.getByRole('dialog', { name: 'Testi bitirdin!' })).toBeVisible();
  await expectAccessible(page);

  // The second go is practice. Its answer is left behind in a closed tab, and the next visit delivers it.
  await quiz.press('Oynamaya devam et');
  await quiz.press('Bir daha dene');
  await quiz.question();
  await phone.setOffline(true);
  await quiz.press(...second, 'Cevapla');
  await page.close();
  await phone.setOffline(false);
  await (await phone.newPage()).goto('./');
  await expect
    .poll(async () => (await teacher.call('GET', `assignments/${id}`)).work[0])
    .toMatchObject({ answered: 3, right: 2, mark: 50 });
});
