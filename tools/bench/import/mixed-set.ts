import type { WrittenSet } from '@teneffus/formats';
import { STRICT, type QuestionContent } from '@teneffus/questions';

const choice = (at: number): QuestionContent => ({
  type: 'choice',
  prompt: `${at} numaralı resimdeki gök cisimlerinden hangisi bir gezegendir?`,
  choices: ['Güneş', 'Ay', 'Jüpiter', 'Kutup Yıldızı'],
  answers: ['Jüpiter'],
});

const KINDS: ((at: number) => QuestionContent)[] = [
  choice,
  (at) => ({ type: 'text', prompt: `Yağmurdan sonra görülen yedi renkli ${at}. kuşak`, answers: [`gökkuşağı ${at}`] }),
  (at) => ({ type: 'boolean', prompt: `${at} sayısı üçe kalansız bölünür.`, answers: [String(at % 3 === 0)] }),
  (at) => ({ type: 'number', prompt: `\\(\\frac{${2 * at}}{2}\\) işleminin sonucu kaçtır?`, answers: [String(at)] }),
];

/** The four types in turn. No two questions are the same. */
export function mixedSet(length: number): WrittenSet {
  const questions = Array.from({ length }, (_, at) => ({ id: `q${at}`, ...(KINDS[at % KINDS.length] ?? choice)(at) }));
  return { title: 'Karma', language: 'tr', grade: null, subject: null, ...STRICT, questions, pictures: new Map() };
}
