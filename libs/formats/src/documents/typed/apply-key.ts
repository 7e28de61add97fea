import { warning, type Problem } from '../../problems/problem';
import { excerpt } from '../../table/cell-problems';
import type { Draft } from './draft';
import type { KeyEntry } from './key-entries';
import { truthOf } from './truth';

/** No test has more sections than this. */
const MAX_NAMESAKES = 50;

function byPlace<Item extends Draft | KeyEntry>(items: Item[], hasGroups: boolean): Map<string, Item[]> {
  const places = new Map<string, Item[]>();
  for (const item of items) {
    const place = `${hasGroups ? (item.group ?? '') : ''}${item.number}`;
    const namesakes = places.get(place);
    if (namesakes) namesakes.push(item);
    else places.set(place, [item]);
  }
  return places;
}

function suits({ key }: KeyEntry, { choices, keys, isInTruthSection }: Draft): boolean {
  if (keys.length > 0) return false;
  if (choices.length > 0) return choices.some(({ letter, text }) => letter === key.toUpperCase() || text.text === key);
  return isInTruthSection ? truthOf(key) !== undefined : key.length > 1;
}

/**
 * Gives each question its answer from the key. Sections may each count from 1, and then the key's do too.
 * Where the key has only some of the sections, an answer goes to the one question that it suits.
 * Where both the papers and the keys name their groups, a paper takes only its own key.
 */
export function applyKey(drafts: Draft[], entries: KeyEntry[]): Problem | undefined {
  const hasGroups = [...drafts, ...entries].every(({ group }) => group !== undefined);
  const papers = new Set(drafts.map(({ group }) => group));
  const ownEntries = hasGroups ? entries.filter(({ group }) => papers.has(group)) : entries;
  const questions = byPlace(drafts, hasGroups);
  const unused: KeyEntry[] = [];
  for (const [place, answers] of byPlace(ownEntries, hasGroups)) {
    const namesakes = questions.get(place) ?? [];
    const ownerOf = (entry: KeyEntry, at: number) => {
      if (namesakes.length === 1) return namesakes[0];
      if (namesakes.length === answers.length) return namesakes[at];
      const suited = namesakes.length > MAX_NAMESAKES ? [] : namesakes.filter((draft) => suits(entry, draft));
      return suited.length === 1 ? suited[0] : undefined;
    };
    answers.forEach((entry, at) => {
      const owner = ownerOf(entry, at);
      if (!owner) unused.push(entry);
      owner?.keys.push(entry.key);
      for (const line of entry.explanation) owner?.explanation.push(line);
    });
  }
  const text = excerpt(unused.map(({ number }) => number).join(', '));
  return unused[0] && warning('key-without-question', { text }, { row: unused[0].row });
}
