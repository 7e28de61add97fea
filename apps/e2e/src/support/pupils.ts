import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import type { Card, ClassDetail } from '@teneffus/contracts';
import type { Account } from './account';

/** A new class of made-up pupils, numbered from 1. A name is "First Last". The cards are in the pupils' order. */
export async function seatClass(
  teacher: Account,
  names: string[],
  name = `5/${randomUUID().slice(0, 4)}`,
): Promise<{ schoolClass: ClassDetail; cards: Card[] }> {
  const pupils = names.map((fullName, place) => {
    const [, firstName = fullName, lastName = ''] = /^(.+) (\S+)$/.exec(fullName) ?? [];
    return { number: String(place + 1), firstName, lastName };
  });
  const schoolClass = await teacher.call<ClassDetail>('POST', 'classes', { name, pupils });
  const { items: cards } = await teacher.call<{ items: Card[] }>('GET', `classes/${schoolClass.id}/cards`);
  return { schoolClass, cards };
}

/** With her card's code, for this tab. It ends on `/me`. `root` is for a page whose base URL is not the server's. */
export async function signInAsPupil(page: Page, cardCode: string, root = ''): Promise<void> {
  await page.goto(`${root}join`);
  await enterCard(page, cardCode);
}

/** The same, on a page that is at `/join` already. */
export async function enterCard(page: Page, cardCode: string): Promise<void> {
  await typeCode(page, cardCode);
  await page.getByTestId('shared-device').click();
  await page.waitForURL('**/me');
}

/** By a lab lesson's code. `name` is as the list shows it. It ends on `/me`. */
export async function joinLesson(page: Page, lessonCode: string, name: string): Promise<void> {
  await page.goto('join');
  await typeCode(page, lessonCode);
  await page.getByRole('button', { name: 'Gir', exact: true }).click();
  await page.getByRole('button', { name, exact: true }).click();
  await page.getByRole('button', { name: 'Evet, benim' }).click();
  await page.waitForURL('**/me');
}

async function typeCode(page: Page, code: string): Promise<void> {
  // The home page has a keypad too, and may still be showing.
  await page.locator('tf-code-step').getByRole('button', { name: '0', exact: true }).waitFor();
  await page.keyboard.type(code);
}
