import { readKey } from '@teneffus/questions';
import { caseless } from './caseless';

export type PlaceKind = 'letter' | 'number';

/** The ways to read a key. Each gives places among the choices, from 0. */
export interface KeyReadings {
  /** Set when it is written like places, even like places that hold no choice. */
  kind?: PlaceKind;
  byPlace?: number[];
  byText?: number[];
}

const MAX_KEY_LENGTH = 120;
const KEY_WORDS =
  /(?<!\p{L})(?:se[cç]ene(?:k|[gğ]i|kleri)|[sş]ik(?:ki|lari)?|cevap|options?|opt|choices?|answers?|ans|ve|and)/gu;
/** A point too, because Excel takes a typed `1,3` for a number and may show it as `1.3`. */
const SEPARATORS = /[\s,;:.&+/|()[\]"'_-]+/;
const LABELLED = /^\(?([a-h1-8])\s?(?:[).:-]\s*(\S.*)|\((.+)\))$/i;

export const letterOf = (place: number): string => String.fromCharCode(65 + place);
const placeOfLetter = (letter: string) => letter.toLowerCase().charCodeAt(0) - 97;

/** `B`, `b)`, `B şıkkı`, `A ve C`, `AC`, `2`, `Option 2` or `1,3`. */
function namedPlaces(key: string, firstNumber: number): { kind: PlaceKind; places: number[] } | undefined {
  if (key.length > MAX_KEY_LENGTH || /^-\d/.test(key)) return undefined;
  const bare = caseless(key)
    .replace(KEY_WORDS, ' ')
    .replace(/^(\d)\.0$/, '$1');
  // Run together, letters count only as capitals in order: "BAD" and "ace" are words.
  const isRun = /^A?B?C?D?E?F?G?H?$/.test(key);
  const labels = isRun ? Array.from(bare) : bare.split(SEPARATORS).filter(Boolean);
  if (labels.length === 0) return undefined;
  if (labels.every((label) => /^[a-h]$/.test(label))) return { kind: 'letter', places: labels.map(placeOfLetter) };
  if (!labels.every((label) => /^\d$/.test(label))) return undefined;
  return { kind: 'number', places: labels.map((label) => Number(label) - firstNumber) };
}

/** `0,50` and `0.5` are the same choice. */
function numberOf(text: string): string | undefined {
  const key = readKey(text);
  return key && key.form !== 'fraction' ? `${key.form} ${key.value.top}/${key.value.bottom}` : undefined;
}

/** The choice with this text. Case counts only where it tells two choices apart. */
function placeOfText(text: string, choices: readonly string[]): number {
  if (text === '') return -1;
  if (choices.includes(text)) return choices.indexOf(text);
  const formOf = numberOf(text) === undefined ? caseless : numberOf;
  const [forms, wanted] = [choices.map((choice) => formOf(choice)), formOf(text)];
  return forms.indexOf(wanted) === forms.lastIndexOf(wanted) ? forms.indexOf(wanted) : -1;
}

function textPlaces(key: string, choices: readonly string[]): number[] | undefined {
  const whole = placeOfText(key, choices);
  if (whole >= 0) return [whole];
  const [, label = '', text, bracketed = ''] = LABELLED.exec(key) ?? [];
  const place = /\d/.test(label) ? Number(label) - 1 : placeOfLetter(label);
  if (label && !readKey(key) && placeOfText(text ?? bracketed, choices) === place) return [place];

  for (const separator of [/[;|]/, /, /, /,/, /, | ve | and /]) {
    const parts = key.split(separator, choices.length + 1);
    const places = parts.length > 1 ? parts.map((part) => placeOfText(part.trim(), choices)) : [-1];
    if (!places.includes(-1)) return places;
  }
  return undefined;
}

const inOrder = (places: number[] | undefined) => places && [...new Set(places)].sort((a, b) => a - b);

/** `choices` has an empty text for each empty cell, since a key counts those too. */
export function readingsOf(key: string, choices: readonly string[], firstNumber = 1): KeyReadings {
  const named = namedPlaces(key, firstNumber);
  return {
    kind: named?.kind,
    byPlace: named?.places.every((place) => choices[place]) ? inOrder(named.places) : undefined,
    byText: inOrder(textPlaces(key, choices)),
  };
}
