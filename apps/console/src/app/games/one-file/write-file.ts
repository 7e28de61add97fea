import { ONE_FILE_SLOT, type OneFile } from '@teneffus/contracts';
import { Refusal } from './refusal';

/** A board holds all of the file in memory, several times over while it opens. */
export const MAX_FILE_MEGABYTES = 50;
const MAX_TITLE_IN_NAME = 60;

export function checkSize(bytes: number): void {
  if (bytes > MAX_FILE_MEGABYTES * 1e6) throw new Refusal('tooLarge');
}

/** With no `<` in it, nothing that a teacher typed can end the element that holds it, or open a comment. */
function asInertJson(contents: OneFile): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(contents).replace(/[<\u2028\u2029]/g, escaped);
}

export function writeFile(template: string, contents: OneFile): Uint8Array {
  if (!template.includes(ONE_FILE_SLOT)) throw new Refusal('outdated');
  // A function, because `$&` in a replacement text would be a pattern.
  const bytes = new TextEncoder().encode(template.replace(ONE_FILE_SLOT, () => asInertJson(contents)));
  checkSize(bytes.length);
  return bytes;
}

/** Safe on a USB stick under any system. The game's name comes first, so it is never hidden or one that Windows reserves. */
export function fileNameOf(gameName: string, title = ''): string {
  const words = title.normalize().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}-]*/gu) ?? [];
  const safeTitle = Array.from(words.join(' ')).slice(0, MAX_TITLE_IN_NAME).join('').trim();
  return `${[gameName, safeTitle].filter(Boolean).join(' - ')}.html`;
}
