import type { Locator, Page } from '@playwright/test';
import { expect, expectAccessible, test } from './support';
import { Battle } from './support/battle';
import { expectEnlargeable } from './support/enlarged';
import { seatClass, signInAsPupil } from './support/pupils';
import { SoloQuiz } from './support/quiz';
import { gameOfSet } from './support/set-page';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function tabTo(target: Locator): Promise<void> {
  await expect(target).toBeEnabled();
  for (let tabs = 0; !(await target.evaluate((element) => element.matches(':focus'))); tabs++) {
    expect(tabs, 'Tabs to reach it').toBeLessThan(80);
    await target.page().keyboard.press('Tab');
  }
}

/** Tabs to it, sees that the focus shows, and presses Enter. */
async function enter(target: Locator): Promise<void> {
  await tabTo(target);
  const showsRing = await target.evaluate((element) =>
    [element, ...element.querySelectorAll('.mat-focus-indicator')].some(
      (part) => getComputedStyle(part).outlineStyle !== 'none' || getComputedStyle(part, '::before').content === '""',
    ),
  );
  expect(showsRing).toBe(true);
  await target.page().keyboard.press('Enter');
}

/** Gives what a screen reader would be told from now on: the changes in live regions that were there beforehand. */
async function listen(page: Page): Promise<() => Promise<string>> {
  const heard = await page.evaluateHandle(() => {
    const said: string[] = [];
    new MutationObserver((changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      const regions = changes.map(({ target }) =>
        (target instanceof Element ? target : target.parentElement)?.closest('[role=status], [aria-live]'),
      );
      for (const region of new Set(regions)) {
        if (region && region.ariaLive !== 'off' && !added.some((node) => node.contains(region)))
          said.push(region.textContent);
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return said;
  });
  return () => heard.evaluate((said) => said.join(' ').replace(/\s+/g, ' '));
}

test('a set is written, and played in the quiz and the battle, by keyboard alone', async ({ page, teacher }) => {
  const { keyboard } = page;
  const { id } = await teacher.createSet('Hava', [['kar', 'Kışın yağar']]);

  const code = await test.step('the console', async () => {
    await page.goto('console/games');
    await enter(page.getByRole('link', { name: 'İçeriğe geç' }));
    await expect(page.locator('main:focus, h1:focus')).toBeVisible();
    await enter(page.getByRole('link', { name: 'Soru setleri' }));
    await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
    await enter(page.locator(`a[href$="sets/${id}"]`).first());

    await tabTo(page.getByRole('textbox', { name: 'Cevap, satır 2', exact: true }));
    const heard = await listen(page);
    await keyboard.type('sis\nPusludur');
    await keyboard.press('Escape');
    await expect(page.getByRole('searchbox')).toBeFocused();
    await expect.poll(heard).toContain('Kaydedildi');
    await expectEnlargeable(page);

    const menu = page.getByRole('button', { name: 'Diğer işlemler' });
    await enter(menu);
    await keyboard.type('D');
    await expect(page.getByRole('menuitem', { name: 'Dışa aktar' })).toBeFocused();
    await keyboard.press('Enter');
    await expect(page.getByRole('dialog').locator(':focus')).toBeAttached();
    await keyboard.press('Escape');
    await expect(menu).toBeFocused();

    await enter(button(page, 'Alıştırma kodu'));
    await enter(button(page, 'Kod oluştur'));
    return page.getByTestId('practice-code').innerText();
  });

  await test.step('the quiz', async () => {
    const quiz = new SoloQuiz(page);
    await page.goto('./');
    await expect(quiz.button('0')).toBeVisible();
    await keyboard.type(code);
    await enter(gameOfSet(page, 'Bilgi Yarışması'));
    await enter(page.getByTestId('start'));
    const heard = await listen(page);

    const question = page.locator('tf-question-prompt');
    await expect(question).toBeFocused();
    await keyboard.press('Escape');
    await expect(quiz.button('Devam et')).toBeFocused();
    await keyboard.press('Enter');
    await expect(question).toBeFocused();
    const [first, second] = (await quiz.question()) === 'Pusludur' ? ['sis', 'kar'] : ['kar', 'sis'];
    await keyboard.type(`${first}\n`);
    await expect.poll(heard).toMatch(/Doğru!.*Puanın 100\./);
    await expectEnlargeable(page);
    await enter(quiz.button('Devam'));

    await expect(question).toBeFocused();
    await keyboard.type('dolu\n');
    await expect.poll(heard).toMatch(new RegExp(`Bu sefer olmadı.*Doğru cevap ?${second}`));
    await expect(quiz.button('Devam')).toBeFocused();
    await enter(quiz.button('Devam'));
    await enter(quiz.button('Sonucu göster'));
    await expect.poll(heard).toContain('Yarışma bitti. 2 sorudan 1 tanesini bildin. Puanın 100.');
    await expect(quiz.button('Yeniden oyna')).toBeFocused();
  });

  await test.step('the battle', async () => {
    const battle = new Battle(page);
    await page.clock.install();
    await page.goto('battle');
    await enter(page.getByTestId('start'));
    await expect(battle.enterLayer).toBeFocused();
    const heard = await listen(page);
    await keyboard.press('Enter');
    await expect.poll(heard).toContain('Yeni düşman');

    await battle.answer(true);
    await expect.poll(heard).toContain('Doğru. Kombon 1');
    await battle.nextQuestion();
    await expect(page.locator(':focus > [data-fact]')).toBeVisible();
    const beforeTicks = await heard();
    await page.clock.runFor(2000);
    expect(await heard()).toBe(beforeTicks);

    await battle.answer(false);
    await expect.poll(async () => (await heard()).slice(beforeTicks.length)).toContain('Yanlış. Kalan canın');
    const solved = (await page.locator('tf-sum.solved').textContent()) ?? '';
    expect((await heard()).slice(beforeTicks.length)).toContain(solved.replace(/\s+/g, ' ').trim());
    await expectEnlargeable(page);

    await keyboard.press('Escape');
    await enter(battle.button('Oyunu bitir'));
    await expect(battle.button('Vazgeç')).toBeFocused();
    await enter(battle.button('Oyunu bitir'));
    await expect.poll(heard).toContain('Oyun bitti. 2 sorudan 1 tanesini bildin.');
    await expect(battle.ending.getByRole('heading', { level: 1 })).toBeFocused();
  });
});

test('the screens that no other journey checks are accessible', async ({ page, teacher, admin }) => {
  const { schoolClass, cards } = await seatClass(teacher, ['Ece Uydurma']);
  const set = await teacher.createSet('Hava', [['kar', 'Kışın yağar']]);
  const { code } = await teacher.call<{ code: string }>('POST', `sets/${set.id}/practice-code`);
  const visit = async (address: string, landmark: string) => {
    await page.goto(address);
    await expectAccessible(page.locator(landmark));
  };

  await visit('./', 'tf-keypad');
  await expectEnlargeable(page);
  await visit('quiz', 'tf-set-picker button');
  await visit(`./#code=${code}`, 'tf-set-page');
  await visit('host', 'tf-host-notice');
  await visit('yok', 'tf-trouble');

  await signInAsPupil(page, cards[0]?.code ?? '');
  await visit('me/monsters', 'tf-bestiary');
  await visit('me/word', 'tf-set-picker button');
  await page.getByRole('button', { name: 'Çevremiz ve doğa' }).click();
  await expectAccessible(page.getByTestId('clue'));
  await visit('me/battle', 'tf-choose-page button');
  await page.locator('tf-choose-page .gold').click();
  await expectAccessible(page.getByTestId('enter-layer'));

  const ofClass = `console/classes/${schoolClass.id}`;
  await visit(`${ofClass}/cards`, 'tf-pupil-card');
  for (const name of ['Paylaş', 'Sınıf ayarları']) {
    await button(page, name).click();
    await expectAccessible(page.getByRole('dialog'));
    await page.keyboard.press('Escape');
    await expect(button(page, name)).toBeFocused();
  }
  await visit(`${ofClass}/report/${schoolClass.pupils[0]?.id}`, 'tf-pupil-report-page h2');
  await visit(`${ofClass}/report/${schoolClass.pupils[0]?.id}/note`, 'tf-note-page h2');
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(page.getByRole('tab').last()).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 1366, height: 768 });
  await visit('console/classes', 'tf-class-card');
  await page.goto('console/leaderboards');
  for (const place of [1, 2]) {
    await page.getByRole('tab').nth(place).click();
    await expectAccessible(page);
  }
  await visit('console/games/cards', 'h1');
  await visit('console/yok', 'tf-not-found');
  await admin.signIn(page.context());
  await visit('console/school-classes', 'h1');
});
