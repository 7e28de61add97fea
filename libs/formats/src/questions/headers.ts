import { headerWords } from '../table/header-words';
import type { Row } from '../table/workbook';

/**
 * What a header says its column holds. A `word` or a `meaning` is the answer or the clue, depending on its
 * neighbour, and so is a `language`. A `detail`, such as a number or a length, is not imported.
 */
export type HeaderRole =
  'prompt' | 'answer' | 'word' | 'meaning' | 'language' | 'other-answer' | 'tag' | 'choice' | 'detail';

const anyOf = (words: string) => new Set(words.split(/\s+/));

/** The first role that has one of a header's words wins, so "Soru No" is a detail and "Kelimenin Anlamı" a meaning. */
const ROLE_WORDS: [HeaderRole, Set<string>][] = [
  [
    'detail',
    anyOf(`# no nr nu sn sira sirasi numara numarasi id index number sayi sayisi adedi harf harfi uzunluk uzunlugu
      length letter letters count puan puani point points score sure suresi time limit seconds zorluk seviye duzey
      level difficulty tur turu tipi type kategori kategorisi category konu konusu topic ders subject sinif grade
      unite unit tema not notlar note notes ornek example resim gorsel image tarih date`),
  ],
  ['choice', anyOf('secenek secenegi sik sikki option choice incorrect wrong yanlis celdirici distractor')],
  ['other-answer', anyOf('diger alternatif other alternative')],
  ['tag', anyOf('etiket etiketler tag tags')],
  [
    'prompt',
    anyOf('soru sorular sorusu ipucu ipuclari ucu bilmece question questions clue clues hint hints prompt riddle'),
  ],
  [
    'meaning',
    anyOf(`anlam anlami anlamlari anlamlisi tanim tanimi tanimlar aciklama aciklamasi aciklamalar karsiligi ceviri
      meaning meanings definition definitions description explanation translation back arka`),
  ],
  ['answer', anyOf('cevap cevabi cevaplar yanit yaniti yanitlar cozum answer answers solution')],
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
  zit cumle cumlesi yuz s text correct right the of or in key sentence a b c d e`);

const isKnown = (word: string) =>
  /^\d+$/.test(word) || FILLER.has(word) || ROLE_WORDS.some(([, words]) => words.has(word));

/** A cell with any unfamiliar word has no role, so a clue that mentions a "word" is not taken for a header. */
export function headerRole(cell: string): HeaderRole | undefined {
  const words = headerWords(cell);
  if (!words.every(isKnown)) return undefined;
  if (/^([a-e]|(answer|cevap) [a-e\d])$/.test(words.join(' '))) return 'choice';
  return ROLE_WORDS.find(([, known]) => words.some((word) => known.has(word)))?.[0];
}

export function rolesOf(header: Row | undefined): (HeaderRole | undefined)[] {
  return header?.cells.map(headerRole) ?? [];
}

/** Whether a column under such a header can be the word or the clue. */
export function isMainRole(role: HeaderRole | undefined): boolean {
  return role === 'prompt' || role === 'answer' || role === 'word' || role === 'meaning' || role === 'language';
}
