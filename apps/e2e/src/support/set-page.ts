import type { Locator, Page } from '@playwright/test';

/** The way into a game from a practice code. The home page, where the code opens, has cards of the same names. */
export function gameOfSet(page: Page, name: string): Locator {
  return page.locator('tf-set-page article').filter({ hasText: name }).getByRole('link');
}
