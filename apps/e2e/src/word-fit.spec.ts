import { expect, test } from './support';
import { WordBoard } from './support/word-board';

test.use({ hasTouch: true, contextOptions: { reducedMotion: 'reduce' } });

const CLUE = 'Öğretmenlerin tahtaya sığdıramadığı, öğrencilerin söylerken şaşırdığı upuzun bir söz. '
  .repeat(3)
  .slice(0, 200);
const ANSWERS = ["Türkiye Büyük Millet Meclisi'nde", 'muvaffakiyetsizleştiricileşmek'];
const WORDS = [...ANSWERS, ...[...'abcd'].map((letter) => letter.repeat(30))].map((word) => [word, CLUE] as const);

const SCREENS = [
  { width: 1920, height: 1080, target: 72, text: 40 },
  { width: 1366, height: 768, target: 72, text: 28 },
  { width: 390, height: 844, target: 48, text: 16 },
];

/** Runs in the page, and names whatever is cut off, on top of something else, or too small. */
function findMisfits({ target, text }) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const parts = all('[data-testid=tile], [data-testid=clue], [data-testid=team], button, .meter, tf-word-announcer');
  const boxOf = (element) => element.getBoundingClientRect();
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const within = (a, b) =>
    a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);

  return Object.entries({
    'off the screen': parts.filter((part) => !within(boxOf(part), screen)),
    overlapping: parts.filter((a) => parts.some((b) => a !== b && overlap(boxOf(a), boxOf(b)))),
    spilling: all('tf-fit-text p, .meter > *').filter((part) => !within(boxOf(part), boxOf(part.parentElement))),
    'hard to hit': all('button').filter((button) => Math.min(button.offsetWidth, button.offsetHeight) < target),
    'hard to read': all('[data-testid=clue] p, [data-testid=tile] span').filter(
      (part) => parseFloat(getComputedStyle(part).fontSize) < text,
    ),
  }).flatMap(([fault, found]) => found.map((part) => `${fault}: ${part.localName} ${part.textContent}`));
}

test('30 letters, a 200-character clue and six long team names fit every screen', async ({ page, admin }) => {
  const teacher = await admin.inviteTeacher();
  const set = await teacher.createSet('Uzun kelimeler', WORDS);
  const teamNames = [1, 2, 3, 4, 5, 6].map((team) => `Muhteşem Kaplumbağalar ${team}`);
  const { code } = await teacher.prepareGame(set.id, { teamNames, wordsPerTeam: 1, peek: true });

  const board = new WordBoard(page);
  await page.clock.install();
  await page.goto(`./#code=${code}`);
  await board.start();

  for (const team of teamNames) {
    await expect(page.getByText(`Sıra: ${team}`)).toBeVisible();
    await board.tap('Harf Ver');
    for (const { width, height, ...least } of SCREENS) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => page.evaluate(findMisfits, least), `${width}×${height}`).toEqual([]);
    }
    await board.judge('Yanlış');
    await board.pass(2500);
  }
  await expect(page.getByTestId('standing')).toHaveCount(6);
  for (const part of [...(await page.getByTestId('standing').all()), board.button('Yeni oyun')]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
});
