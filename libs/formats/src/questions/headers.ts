import { headerWords } from '../table/header-words';
import type { Row } from '../table/workbook';

/**
 * What a header says its column holds. A `word` or a `meaning` is the answer or the clue, depending on its
 * neighbour, and so is a `language`. A `key` is a bare "Correct", which is too common a word to make a header alone.
 * A `detail`, such as a number or a length, is not imported.
 */
export type HeaderRole =
  | 'prompt'
  | 'answer'
  | 'word'
  | 'meaning'
  | 'language'
  | 'key'
  | 'choice'
  | 'wrong'
  | 'other-answer'
  | 'tag'
  | 'type'
  | 'seconds'
  | 'tolerance'
  | 'order'
  | 'picture'
  | 'detail';

/** By column. */
export type Roles = (HeaderRole | undefined)[];

const anyOf = (words: string) => new Set(words.split(/\s+/));

const EXPLANATION = `aciklama aciklamasi aciklamalar explanation explanations feedback bildirim gerekce gerekcesi
  rationale`;

/** The first role that has one of a header's words wins, so "Soru No" is a detail and "Kelimenin Anlamı" a meaning. */
const ROLE_WORDS: [HeaderRole, Set<string>][] = [
  ['picture', anyOf('resim resmi gorsel gorseli fotograf image images img picture photo')],
  ['seconds', anyOf('sure suresi saniye zaman time timer seconds duration')],
  ['type', anyOf('tur turu tipi type')],
  ['tolerance', anyOf('tolerans tolerance payi margin')],
  [
    'detail',
    anyOf(`# no nr nu sn sira sirasi numara numarasi id index idx number sayi sayisi adedi harf harfi uzunluk uzunlugu
      length letter letters count puan puani point points score limit zorluk seviye duzey level difficulty kategori
      kategorisi category konu konusu topic ders subject sinif grade unite unit tema not notlar note notes ornek example
      tarih date order`),
  ],
  ['wrong', anyOf('incorrect wrong false yanlis celdirici celdiriciler distractor distractors')],
  ['choice', anyOf('secenek secenegi secenekler sik sikki siklar option options opt choice choices')],
  ['other-answer', anyOf('diger alternatif other alternative')],
  ['tag', anyOf('etiket etiketler tag tags')],
  [
    'prompt',
    anyOf(`soru sorular sorusu ipucu ipuclari ucu bilmece ifade onerme question questions clue clues hint hints prompt
      riddle statement stem frage pregunta`),
  ],
  [
    'meaning',
    anyOf(`anlam anlami anlamlari anlamlisi tanim tanimi tanimlar karsiligi ceviri meaning meanings definition
      definitions description translation back arka ${EXPLANATION}`),
  ],
  [
    'answer',
    anyOf('cevap cevabi cevaplar yanit yaniti yanitlar cozum answer answers ans solution antwort respuesta reponse'),
  ],
  [
    'word',
    anyOf(`kelime kelimesi kelimeler sozcuk sozcukler terim terimler kavram kavramlar deyim atasozu word words term
      terms vocabulary keyword front on`),
  ],
  [
    'language',
    anyOf(`turkce turkcesi ingilizce ingilizcesi almanca fransizca arapca ispanyolca rusca turkish english german
      french arabic spanish russian deutsch tr en`),
  ],
];

const FILLER = anyOf(`metni koku dogru anahtar anahtari gizli aranan kelimenin sozcugun sorunun cevabin ip veya ve es
  zit cumle cumlesi yuz geri hata siniri baglantisi linki s text correct right true the of or in key sentence link url sec
  secs a b c d e f g h`);

const CHOICE = '(?:secenek|secenegi|sik|sikki|option|opt|choice)';
const ANSWER = '(?:cevap|cevabi|yanit|answer|ans)';
const PLACE = '(?:no|numarasi|harfi|index|indeksi|idx|number|letter)';
const PLACE_KEY = new RegExp(`^((dogru|correct|right) ((${ANSWER} |${CHOICE} )?${PLACE})|${ANSWER} ${PLACE})$`);

/** Whole headers that say something else than their words would, one by one. */
const PHRASES: [RegExp, HeaderRole][] = [
  [/^q$/, 'prompt'],
  [/^(alternative|alternatif) [a-h\d]$/, 'choice'],
  [PLACE_KEY, 'answer'],
  [new RegExp(`^(dogru|correct|right) ${CHOICE}(s|ler|lar)?$`), 'answer'],
  [
    /^(dogru|true|correct|right|key|anahtar|is true|dogru mu|dogru (mu )?yanlis( mi)?|true (or )?false|d y|t f)$/,
    'key',
  ],
  [/^((sik|secenek) sirasi|choice order)$/, 'order'],
  [new RegExp(`^([a-h]|${ANSWER} [a-h\\d]|(${CHOICE}|${ANSWER})[a-d]|[a-h] ${ANSWER})$`), 'choice'],
];

const EXPLAINING = anyOf(`${EXPLANATION} cozum solution`);

/** Shorter parts are found in many ordinary words. */
const LEAST_PART = 4;

const isKnown = (word: string) =>
  /^\d+$/.test(word) || FILLER.has(word) || ROLE_WORDS.some(([, words]) => words.has(word));

/** Programmers run two words together: `dogrucevap`, `wronganswer`. */
function partsOf(word: string): string[] {
  if (isKnown(word)) return [word];
  const cuts = Array.from(word.slice(2 * LEAST_PART - 1), (_, at) => at + LEAST_PART);
  return cuts.map((cut) => [word.slice(0, cut), word.slice(cut)]).find((parts) => parts.every(isKnown)) ?? [word];
}

/** A cell with any unfamiliar word has no role, so a clue that mentions a "word" is not taken for a header. */
export function headerRole(cell: string): HeaderRole | undefined {
  const words = headerWords(cell).flatMap(partsOf);
  const phrase = PHRASES.find(([pattern]) => pattern.test(words.join(' ')));
  if (phrase || !words.every(isKnown)) return phrase?.[1];
  const role = ROLE_WORDS.find(([, known]) => words.some((word) => known.has(word)))?.[0];
  // "Option 1 feedback" is about a choice, and is not one.
  return (role === 'choice' || role === 'wrong') && mayExplain(cell) ? 'detail' : role;
}

export function rolesOf(header: Row | undefined): Roles {
  const cells = header?.cells ?? [];
  const roles = cells.map(headerRole);
  const hasQuestion = cells.some((cell, column) => roles[column] === 'prompt' && !isHint(cell));
  return cells.map((cell, column) => (hasQuestion && isHint(cell) ? 'detail' : roles[column]));
}

export function columnsWith(roles: Roles, ...wanted: HeaderRole[]): number[] {
  return roles.flatMap((role, column) => (role && wanted.includes(role) ? [column] : []));
}

/** "Correct index" and "Cevap No" say that the keys under them are places. */
export const namesPlaces = (cell: string): boolean => PLACE_KEY.test(headerWords(cell).join(' '));

/** "Incorrect answers" has several in each cell. */
export const listsWrongAnswers = (cell: string): boolean =>
  headerRole(cell) === 'wrong' && headerWords(cell).some((word) => /(s|l[ae]r)$/.test(word) && word !== 'yanlis');

/** "Hint" is the prompt only where there is no "Question". */
const isHint = (cell: string): boolean => /^(hints?|clues?|ip ?ucu|ipuclari)\b/.test(headerWords(cell).join(' '));

/** Whether a column under such a header can be the word or the clue. */
export function isMainRole(role: HeaderRole | undefined): boolean {
  return role === 'prompt' || role === 'answer' || role === 'word' || role === 'meaning' || role === 'language';
}

/** Such a column is the explanation, unless it is needed as the clue or the answer. */
export function mayExplain(cell: string): boolean {
  const words = headerWords(cell);
  return words.every(isKnown) && words.some((word) => EXPLAINING.has(word));
}

/** The letter or the digit in a choice's header, as in "B Şıkkı" or "Option 2". */
export function choiceLabel(cell: string): string | undefined {
  const words = headerWords(cell);
  const joined = new RegExp(`^(?:${CHOICE}|${ANSWER})([a-d])$`).exec(words.join(' '))?.[1];
  return joined ?? words.find((word) => /^[a-h\d]$/.test(word));
}
