import { readFileSync } from 'node:fs';
import { expect, type Locator, type Page } from '@playwright/test';
import type Axe from 'axe-core';

const WCAG_21_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'];

/**
 * Axe yields between rules with a timer. As a microtask it needs no clock, which a journey may have stopped,
 * and the page cannot change in the middle of a check.
 */
const AXE_SCRIPT = `((setTimeout) => { ${readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8')}
})((task, waitMs) => (waitMs ? window.setTimeout(task, waitMs) : queueMicrotask(task)))`;

/**
 * Checks the whole page against WCAG 2.1 A and AA. Given a locator, it first waits for that to show.
 * The journey goes on after a violation, so that one run reports all its screens.
 */
export async function expectAccessible(screen: Page | Locator): Promise<void> {
  const page = await shown(screen);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE_SCRIPT);
  let violations: string[] | null;
  do violations = await page.evaluate(findViolations, WCAG_21_AA);
  while (!violations);
  expect.soft(violations, `Violations at ${page.url()}`).toEqual([]);
}

async function shown(screen: Page | Locator): Promise<Page> {
  const page = 'page' in screen ? screen.page() : screen;
  if ('page' in screen) await expect(screen.first()).toBeVisible();
  await expect(page.locator('tf-loading-state')).toHaveCount(0);
  return page;
}

/** Runs in the page. Null when it is too early to tell. */
async function findViolations(tags: string[]): Promise<string[] | null> {
  // Material hides a new notice from screen readers for 150 ms, so that it is announced when it appears.
  if (document.querySelector('.mat-mdc-snack-bar-label > [aria-hidden=true]')) return null;
  // Half-way through a fade, contrast would depend on the moment.
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime === Infinity) animation.currentTime = 0;
    else animation.finish();
  }
  const { axe } = window as unknown as { axe: typeof Axe };
  const { violations } = await axe.run({ runOnly: tags, resultTypes: ['violations'], preload: false });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, html, failureSummary }) => `${id} at ${target.join(' ')}\n${html}\n${failureSummary}`),
  );
}
