import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Texts } from '../i18n/texts';

function flatten(texts: Texts, prefix = ''): [key: string, text: string][] {
  return Object.entries(texts).flatMap(([key, value]): [string, string][] =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

function placeholdersIn(text: string): string[] {
  return [...new Set(text.match(/(?<={{\s*)\w+/g))].sort();
}

function sourceIn(folder: string): string {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(ts|html)$/.test(file) && !file.endsWith('.spec.ts'))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join('\n');
}

/** Checks an app's texts against each other, and against the keys that the code in `folders` names. */
export function describeTexts(texts: { tr: Texts; en: Texts }, folders: string[]): void {
  const tr = new Map(flatten(texts.tr));
  const en = new Map(flatten(texts.en));

  describe('texts', () => {
    it('exist in both languages', () => {
      expect([...en.keys()].sort()).toEqual([...tr.keys()].sort());
      expect([...tr, ...en].filter(([, text]) => text.trim() === '')).toEqual([]);
    });

    it('take the same values in both languages', () => {
      const valuesOf = (language: Map<string, string>) =>
        Object.fromEntries([...language].map(([key, text]) => [key, placeholdersIn(text)]));
      expect(valuesOf(en)).toEqual(valuesOf(tr));
    });

    it('exist for every key that the code names', () => {
      const keyInQuotes = new RegExp(`(?<=')(?:${Object.keys(texts.tr).join('|')})(?:\\.[\\w-]+)+(?=')`, 'g');
      const named = folders.flatMap((folder) => sourceIn(folder).match(keyInQuotes) ?? []);
      expect(named).not.toHaveLength(0);
      expect(named.filter((key) => !tr.has(key))).toEqual([]);
    });
  });
}
