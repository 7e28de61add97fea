import { expect, type Page } from '@playwright/test';

const WINDOW = { width: 1366, height: 768 };

/** The two ways to text at 200%. Each is undone afterwards. */
async function atDoubleSize(page: Page, look: (way: 'zoom' | 'font') => Promise<void>): Promise<void> {
  const viewport = page.viewportSize() ?? WINDOW;
  await page.setViewportSize({ width: WINDOW.width / 2, height: WINDOW.height / 2 });
  await look('zoom');

  const browser = await page.context().newCDPSession(page);
  await page.setViewportSize(WINDOW);
  await browser.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await look('font');

  await browser.send('Page.setFontSizes', { fontSizes: { standard: 16 } });
  await page.setViewportSize(viewport);
}

/** At 200%, by zoom and by the font setting: text has doubled, none is cut off, and every control can be reached. */
export async function expectEnlargeable(page: Page): Promise<void> {
  const remPx = () => page.evaluate(() => parseFloat(getComputedStyle(document.documentElement).fontSize));
  const usualPx = await remPx();
  await atDoubleSize(page, async (way) => {
    // Some text is fitted to its box a frame later.
    await expect.poll(() => page.evaluate(findOutOfReach), `By ${way} at ${page.url()}`).toEqual([]);
    expect(((await remPx()) * (way === 'zoom' ? 2 : 1)) / usualPx).toBeCloseTo(2, 1);
  });
}

/** Runs in the page. */
function findOutOfReach(): string[] {
  const SLACK_PX = 2;
  const faults: string[] = [];
  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth + SLACK_PX) faults.push('The page scrolls sideways');

  const top = [...document.querySelectorAll('dialog[open], mat-dialog-container')].at(-1) ?? document.body;
  const shown = [...top.querySelectorAll('*')].filter(
    (element) =>
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
      !element.closest('[aria-hidden=true], [inert]'),
  );
  const nameOf = (element: Element) => `${element.localName} “${element.ariaLabel ?? element.textContent.trim()}”`;

  /** Whether a box that cannot be scrolled hides part of this rectangle. */
  function isCut(text: DOMRect, from: Element, [start, end, overflow]: Axis): boolean {
    for (let box: Element | null = from; box && box !== root; box = box.parentElement) {
      const [style, edges] = [getComputedStyle(box), box.getBoundingClientRect()];
      const isOnlySpoken = edges.width === 1 || style.clipPath === 'inset(50%)';
      if (isOnlySpoken || /auto|scroll/.test(style[overflow]) || style.textOverflow === 'ellipsis') return false;
      // A line's box is a little higher than its letters.
      const slack = start === 'top' ? text.height / 4 : SLACK_PX;
      const sticksOut = text[start] < edges[start] - slack || text[end] > edges[end] + slack;
      if (style[overflow] !== 'visible' && sticksOut) return true;
    }
    return false;
  }

  const axes: Axis[] = [
    ['left', 'right', 'overflowX'],
    ['top', 'bottom', 'overflowY'],
  ];
  for (const element of shown) {
    const lines = [...element.childNodes].flatMap((node) => {
      if (!(node instanceof Text) || !node.data.trim()) return [];
      const range = new Range();
      range.selectNode(node);
      return [...range.getClientRects()];
    });
    if (lines.some((line) => axes.some((axis) => isCut(line, element, axis)))) faults.push(`Cut: ${nameOf(element)}`);
  }

  const isHit = (control: Element, block: ScrollLogicalPosition) => {
    control.scrollIntoView({ block, inline: 'nearest' });
    const { x, y, width, height } = control.getClientRects()[0] ?? new DOMRect();
    return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  for (const control of shown.filter((element) => element.matches('a, button:enabled'))) {
    if (getComputedStyle(control).pointerEvents === 'none') continue;
    if (!isHit(control, 'center') && !isHit(control, 'end')) faults.push(`Out of reach: ${nameOf(control)}`);
  }
  return faults;
}

type Axis = ['left', 'right', 'overflowX'] | ['top', 'bottom', 'overflowY'];
