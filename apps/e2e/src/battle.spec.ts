import { factOf } from '@teneffus/questions/arithmetic';
import { expect, expectAccessible, test } from './support';
import { Battle } from './support/battle';

async function begin(page, ...choices) {
  await page.clock.install();
  await page.goto('battle');
  const battle = new Battle(page);
  for (const choice of choices) await battle.button(choice).click();
  await battle.start();
  return battle;
}

test('a guest clears a layer, reloads in mid-fight, loses, and finds her score on the leaderboard', async ({
  page,
  context,
  teacher,
}) => {
  const battle = await begin(page, '4. sınıf', 'Süresiz');
  await battle.playOut(true);
  await expect(page.getByRole('heading', { name: '1. katmanı geçtin!' })).toBeVisible();
  await expectAccessible(page);
  await battle.enterLayer.click();
  await expect(battle.foe).toBeVisible();

  await battle.answer(true);
  await battle.answer(false);
  await expect(page.getByText('Doğrusu şöyle')).toBeVisible();
  await expectAccessible(page);
  const open = await battle.nextQuestion();
  const fight = () => page.locator('[role=meter], [data-testid=foe], [data-testid=combo]').allInnerTexts();
  const before = await fight();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Mola' })).toBeVisible();
  await expectAccessible(page);
  await expect(battle.question).toBeHidden();
  await battle.button('Devam et').click();
  await expect(battle.question).toHaveAttribute('data-fact', open);
  expect(await fight()).toEqual(before);

  await battle.playOut(false);
  await expect(battle.ending).toContainText('Bunlara bir daha bak');
  const score = await page.getByTestId('score').innerText();
  const name = (nickname) =>
    page
      .getByRole('textbox')
      .fill(nickname)
      .then(() => battle.button('Gönder').click());
  await name('Salak');
  await expect(page.getByText('Bu ad olmaz')).toBeVisible();
  await context.setOffline(true);
  await name('Işık');
  await expect(page.getByText('bağlantı gelince gönderilecek')).toBeVisible();
  await context.setOffline(false);
  await expect(page.getByRole('listitem').filter({ hasText: 'Işık' })).toHaveText(
    new RegExp(`1 katman geçti\\s*${score}`),
  );
  await expectAccessible(page);

  await test.step('she goes on from her checkpoint with help, and her bestiary has filled', async () => {
    await battle.button('Yeniden dene').click();
    await expect(page.getByText('%60 daha az hasar')).toBeVisible();
    await expect(battle.enterLayer).toHaveText('Fısıltı Ormanı');
    await battle.button('Sonra oynarım').click();
    await battle.button('Canavar defteri').click();
    await expect(page.getByRole('heading', { name: 'Papatya Çayırı · 10/13' })).toBeVisible();
    await expectAccessible(page);
    await expect(battle.button('2. katmandan devam et')).toBeVisible();
    await battle.button('İşlemler').click();
    await battle.button(/^8\. sınıf$/).click();
    await expect(page.locator('.main')).toHaveText(/Yeni macera\s*8\. sınıf/);
    await battle.button(/^4\. sınıf$/).click();
  });

  await test.step('a teacher removes the entry', async () => {
    await page.goto('console/leaderboards');
    await page.getByRole('combobox', { name: 'Sınıf' }).click();
    await page.getByRole('option', { name: '4. sınıf' }).click();
    await expectAccessible(battle.button('Kaldır'));
    await battle.button('Kaldır').click();
    await page.getByRole('alertdialog').getByRole('button', { name: 'Kaldır' }).click();
    await expect(page.getByText('henüz kimse yok')).toBeVisible();
    expect((await teacher.call('GET', 'battle/leaderboard?grade=4')).total).toBe(0);
  });
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test('every form of answer is tapped in, and a fact whose time ran out comes back', async ({ page }) => {
    const battle = await begin(page, '7. sınıf');
    const missed = await battle.nextQuestion();
    await page.clock.fastForward(60_000);
    await expect(page.getByText('Süre bitti')).toBeVisible();

    const keys = { '-': 'Eksi', '.': 'Virgül', '/': 'Diğer kutuya geç' };
    const [asked, forms] = [[], new Set()];
    while (forms.size < 4 || asked.length < 4) {
      const id = await battle.nextQuestion();
      if (id === null) {
        await battle.enterLayer.tap();
        await expect(battle.foe).toBeVisible();
        continue;
      }
      const { answer, form } = factOf(id);
      for (const key of answer)
        await page
          .locator('tf-number-pad')
          .getByRole('button', { name: keys[key] ?? key, exact: true })
          .tap();
      await battle.button('Vur!').tap();
      asked.push(id);
      forms.add(form);
      await expect(battle.combo).toHaveText(String(asked.length));
    }
    expect(asked[3]).toBe(missed);
  });
});

const MIXED = [
  {
    id: 'choice',
    type: 'choice',
    prompt: '<b>Hangisi</b> "formül" değil, =1+1?',
    choices: ['=1+1', '<i>x</i>', '\\(\\frac{1}{2}\\)'],
    answers: ['<i>x</i>'],
    explanation: '<img src=x> & "tırnak"',
    seconds: 7,
  },
  { id: 'several', type: 'choice', prompt: 'Asal olanlar?', choices: ['2', '4', '5', '9'], answers: ['2', '5'] },
  { id: 'boolean', type: 'boolean', prompt: '$$2^3 = 8$$', answers: ['true'] },
  { id: 'number', type: 'number', prompt: 'Yarımın yarısı?', answers: ['1/4'] },
  { id: 'text', type: 'text', prompt: 'Güller şehri?', answers: ['Isparta'] },
];

async function practiceCode(teacher, title, questions) {
  const set = await teacher.call('POST', 'sets', { title, language: 'tr', grade: null, subject: null, questions });
  return (await teacher.call('POST', `sets/${set.id}/practice-code`)).code;
}

test('a set opened by its code is played beside a paused campaign, through a reload and with no network', async ({
  page,
  context,
  teacher,
}) => {
  const title = '<u>Karışık</u> "set"';
  const code = await practiceCode(teacher, title, MIXED);
  const battle = await begin(page, 'İki kat');
  const sum = await battle.nextQuestion();

  await battle.openByCode(code);
  await expect(page.getByRole('heading', { name: title })).toBeVisible();
  await expectAccessible(page);
  await battle.start();
  const open = await battle.nextQuestion();
  await page.reload();
  await battle.button('Devam et').click();
  await expect(battle.question).toHaveAttribute('data-question', open);
  await page.waitForLoadState('networkidle');
  await context.setOffline(true);

  const asked = [];
  while (asked.length < MIXED.length) asked.push((await battle.answerFrom(MIXED, true)).id);
  expect(asked.sort()).toEqual(MIXED.map(({ id }) => id).sort());
  await expect(battle.combo).toHaveText('5');

  while ((await battle.nextQuestion()) !== 'boolean') await battle.answerFrom(MIXED, true);
  await expect(battle.question.locator('math')).toBeVisible();
  await expectAccessible(page);

  await test.step('a question’s own time runs out, and it is corrected and reviewed as typed', async () => {
    while ((await battle.nextQuestion()) !== 'choice') await battle.answerFrom(MIXED, true);
    await expect(battle.question).toHaveText(MIXED[0].prompt);
    await page.clock.fastForward(14_000);
    await expect(page.getByTestId('correction')).toContainText('<i>x</i><img src=x> & "tırnak"');
    await expectAccessible(page);
    await battle.button('Duraklat').click();
    await battle.button('Oyunu bitir').click();
    await expect(page.getByText('Oyun bitsin mi?')).toBeVisible();
    await battle.button('Oyunu bitir').click();
    await expect(battle.ending.getByRole('listitem')).toHaveText([/^<b>Hangisi.*=1\+1\?<i>x<\/i><img src=x>/]);
    await expectAccessible(page);
  });

  await battle.button('Menü').click();
  await battle.button('İşlemler').click();
  await battle.button('1. katmandan devam et').click();
  await expect(battle.question).toHaveAttribute('data-fact', sum);
});

test('a set’s only question is not answered again by a stray tap', async ({ page, teacher }) => {
  await page.clock.install();
  const battle = new Battle(page);
  await battle.openByCode(await practiceCode(teacher, 'Tek soru', [MIXED[2]]));
  await battle.start();
  await battle.nextQuestion();
  const choice = page.getByTestId('choice').first();
  await choice.hover();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));

  // The second tap comes while the hit is shown, the third just as the question returns.
  for (const [waitMs, combo] of [
    [150, '1'],
    [700, '1'],
    [500, '1'],
    [100, '2'],
  ]) {
    await page.mouse.down();
    await page.mouse.up();
    await page.clock.runFor(waitMs);
    await expect(battle.combo).toHaveText(combo);
  }
});

test('the battle starts afresh from damaged storage', async ({ page }) => {
  await page.addInitScript(() => {
    for (const key of ['battle-campaign', 'battle-set-campaign', 'battle-bestiary', 'battle-choices', 'run.battle']) {
      localStorage.setItem(
        `teneffus.${key}`,
        '{"format":1,"setup":{"from":7},"entries":[null,{"foe":1}],"grade":99,"picked":[1]}',
      );
    }
  });
  const battle = await begin(page);
  await battle.answer(true);
  await expect(battle.combo).toHaveText('1');
});
