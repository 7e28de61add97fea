import type { Random } from '@teneffus/engine';
import type { QuestionContent } from './question';
import { searchKey } from './text';

/** Matched against a choice's `searchKey`. */
const SPEAKS_OF_OTHERS = [
  /\b(all|none|both|neither|any|either) of (the )?(above|below|these|them|those|previous|answers|options|choices)\b|\b(all|none) the above\b/,
  /^(all|none|both|neither)( (are|is) (correct|right|true|wrong|false))?\W*$/,
  /\b(yukarida|asagida)ki(ler)?/,
  /^((bunlarin|seceneklerin|siklarin) )?(hepsi|tumu|tamami|hic ?birisi|hic ?biri|(her )?ikisi)( de)?( (dogru|yanlis|degil)(d[iu]r)?| olabilir)*\W*$/,
  /^(tum|butun|hic ?bir) (secenek|sik)(ler|lar)?\b/,
  // "A ve B", "Both a and c", "A, B ve C şıkları"
  /^((both|only|yalniz(ca)?|hem) )?[a-h]((, ?| ve | and | or | veya | ile | hem( de)? | ?& ?)[a-h])+( (sik|secenek|dogru|are|only)\w*)*\W*$/,
  // "Yalnız I", "I ve III": a list that pupils expect in its usual order.
  /^(only|yalniz(ca)?) (i{1,3}|iv|v)\W*$/,
];

/** Whether the choices are shown as they were written. */
export function keepsOrder({ choices = [], keepOrder }: Pick<QuestionContent, 'choices' | 'keepOrder'>): boolean {
  return keepOrder ?? choices.map(searchKey).some((key) => SPEAKS_OF_OTHERS.some((pattern) => pattern.test(key)));
}

/** The places in `choices`, in the order in which to show them. Empty for any other type. */
export function drawOrder(question: QuestionContent, random: Random): number[] {
  const places = question.type === 'choice' ? (question.choices ?? []).map((_, place) => place) : [];
  return keepsOrder(question) ? places : random.shuffled(places);
}

/** Leaves out half of the wrong choices, rounded down, unless one choice speaks of the others. */
export function withFewerChoices(
  { choices = [], answers }: QuestionContent,
  order: readonly number[],
  random: Random,
): number[] {
  if (keepsOrder({ choices })) return [...order];
  const wrong = order.filter((place) => !answers.includes(choices[place] ?? ''));
  const dropped = random.shuffled(wrong).slice(0, Math.floor(wrong.length / 2));
  return order.filter((place) => !dropped.includes(place));
}

/** A team holds up one of four cards, from A to D. */
export const CARD_COUNT = 4;

export type CardMisfit = 'needs-choices' | 'too-many-choices' | 'several-right';

/** Why a complete question cannot be answered with one card. */
export function cardMisfit({ type, choices = [], answers }: QuestionContent): CardMisfit | null {
  if (type === 'boolean') return null;
  if (type !== 'choice') return 'needs-choices';
  if (choices.length > CARD_COUNT) return 'too-many-choices';
  return new Set(answers).size > 1 ? 'several-right' : null;
}
