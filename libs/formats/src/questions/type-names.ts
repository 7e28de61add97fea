import { searchKey, type Language, type QuestionType } from '@teneffus/questions';

export interface StatedType {
  /** `other` is a type that no game here can ask. */
  type: QuestionType | 'other';
  language: Language;
}

/** Without spaces, accents and punctuation. */
const NAMES: Record<StatedType['type'], Record<Language, string>> = {
  text: {
    tr: 'yazili yazi metin kisacevap kisacevapli kisayanit kisayanitli boslukdoldurma',
    en: 'text typed typing typeanswer typinganswer textinput short shortanswer fillintheblank fillintheblanks fillblank fib',
  },
  choice: {
    tr: 'coktansecmeli secmeli test coklusecim teksecim secenekli',
    en: `choice multiplechoice multichoice singlechoice single multiple mc mcq msq checkbox multiselect multipleselect
      multipleanswer multipleanswers multipleresponse quiz radio mcqsingle mcqmultiple singleselect singleanswer`,
  },
  boolean: { tr: 'dogruyanlis dogruveyayanlis dy', en: 'boolean bool truefalse trueorfalse tf' },
  number: { tr: 'sayi sayisal', en: 'number numeric numerical' },
  other: {
    tr: 'anket acikuclu klasik cizim eslestirme siralama kompozisyon',
    en: `poll survey openended open essay draw drawing match matching reorder ordering puzzle slide slider wordcloud
      dropdown draganddrop hotspot labeling categorize graphing audioresponse videoresponse`,
  },
};

const TYPES = new Map(
  Object.entries(NAMES).flatMap(([type, names]) =>
    Object.entries(names).flatMap(([language, list]) =>
      list.split(/\s+/).map((name) => [name, { type, language } as StatedType] as const),
    ),
  ),
);

export const statedType = (cell: string): StatedType | undefined =>
  TYPES.get(searchKey(cell.slice(0, 100)).replace(/[^a-z]|(sorusu|soru|question)$/g, ''));
