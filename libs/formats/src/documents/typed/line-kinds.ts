// What a line of a test can be. The patterns of words are for folded text.
import type { Line } from './line';

const NUMBER =
  /^(?:_{2,20}\s{0,2})?(?:(?:soru|question|s|q)\s?[-.:#]?\s?(\d{1,5})(?!\d)\s?[-–.):]{0,2}|(\d{1,5})\s?\.?\s?soru\s?(?:[-–.):]|$)|\((\d{1,5})\)|(\d{1,5})(?:\s?(?:[.)]\s?[-–](?=\s)|[-–.]\)|\.-|[-–.):])|(?=\t)))/;
const PROMPT_LABEL = /^(soru|question|s|q)\s?:\s*/;
/** In "Soru: 7 x 8 kaçtır?" the number belongs to the prompt. In "Soru: 7) …" and "Soru:7 Kim…" it does not. */
const LABEL_BEFORE_PROMPT = /^(soru|question|s|q)\s?:(?!\s?\d+(\s?\)|[-–.:](?!\s?\d)|\t|$)|\d+ \p{L}{2})/u;
const TOPIC_LABEL = /^(konu|topic)\s?:\s*/;
const KEY_WORDS =
  '(?:dogru |correct |right )?(?:cevap(?:lar)?|yanit|cvp|answers?|ans|key)|dogru (?:secenek|sik)|correct(?: option)?';
const KEY_LABEL = new RegExp(
  `^[^\\p{L}\\p{N}]{0,4}(?:the )?(?:${KEY_WORDS})(?:\\s{0,2}[:=]|\\s[-–]\\s|(?: is|\\.)?\\s(?=\\(?[a-h]\\)?\\.?$))\\s*`,
  'u',
);
const NUMBERED_KEY = /^(?:(?:cevap|yanit|answer)\s?[-.]?|c[-.]?(?=\d+[):]))\s?(\d{1,5})\s?[-.):]{1,2}\s*(?=\S)/;
const KEY_WITHIN = new RegExp(`(?<=[\\s?.])[([]?(?:(?:dogru |correct )?(?:cevap|yanit|cvp|answer))\\s?[:=]\\s*`);
const EXPLANATION_LABEL =
  /^[^\p{L}\p{N}]{0,4}(aciklama|cozum|gerekce|geri bildirim|explanation|solution|feedback|rationale)\s?:\s*/u;

const NAME_LINE =
  /^(ogrencinin )?(adi?[ ,/-]{0,3}(ve )?soyadi?|adi|soyadi|isim|sinifi?|numarasi?|no|tarih|puani?|sure|(first |last |full |student )?name|surname|class|date|score|time)\b[^:?]{0,20}(:|\.{3}|…|__)/;
const FAREWELL =
  /^\W{0,9}(basarilar|good luck|(test|sinav) bitti|end of (the )?(test|exam)|(sayfa|page) \d+\W*\d*$)|^[^?]{0,40} ogretmeni$/;
const NUMBERED_TITLE =
  /^[\d\W]{1,12}([a-z]\W)?\s?(sinif|donem|unite|yazili|tema|bolum|hafta|deneme|grade|term|unit)|^\d.{0,100}\b(testi?|sinavi?|yazilisi|sorulari|quiz|exam|worksheet)(\W{1,3}\d+)?$/;
const INSTRUCTION =
  /\w(iniz|unuz|yazin|layin|leyin|doldurun|secin|alim|elim)\b|\b(sorulari?|bolum|coktan secmeli|dogru\W{1,3}yanlis|bosluk doldurma|eslestirme|part|section|choose|circle|fill in|match|write|complete|answer the|multiple.choice|true\W{1,3}(or )?false|short answer)\b/;
const PASSAGE_RANGE =
  /(?<!\d)(\d{1,5})\.?(?:, ?\d{1,5}\.?){0,8}\s?(?:[-–]|ve|ile)\s?(\d{1,5})\.?\s?(?:numarali )?sorular|questions (\d{1,5})(?:, ?\d{1,5}){0,8}\s?(?:[-–]|and|to)\s?(\d{1,5})/;

export interface QuestionNumber {
  number: number;
  /** Where the prompt starts. */
  end: number;
  /** As in `3.5` or `3-2`, which is more often a sum than a question's number. */
  isBeforeDigit: boolean;
}

export function numberOf(line: Line | undefined): QuestionNumber | undefined {
  const match = line && NUMBER.exec(line.folded);
  if (!match || LABEL_BEFORE_PROMPT.test(line.folded)) return undefined;
  const [mark] = match;
  const isBeforeDigit = /^\d+\s?[-–.:]$/.test(mark) && /\d/.test(line.folded.charAt(mark.length));
  return { number: Number(match.slice(1).join('')), end: mark.length, isBeforeDigit };
}

/** Past a second label, as in "3. Soru 3: …". */
export function promptStart({ folded }: Line, { end }: QuestionNumber): number {
  return end + (/^\s*(soru|question)\s?\d*\s?:/.exec(folded.slice(end))?.[0].length ?? 0);
}

/** Where the text after a line's label starts. */
const after = (label: RegExp) => (line: Line | undefined) => label.exec(line?.folded ?? '')?.[0].length;

export const afterPromptLabel = after(PROMPT_LABEL);
export const afterTopicLabel = after(TOPIC_LABEL);
export const afterKeyLabel = after(KEY_LABEL);
export const afterExplanationLabel = after(EXPLANATION_LABEL);

/** "Cevap 3: B" or "C.3) B", wherever it stands. */
export function numberedKey({ text, folded }: Line): { number: number; key: string } | undefined {
  const [label, number] = NUMBERED_KEY.exec(folded) ?? [];
  return label ? { number: Number(number), key: text.slice(label.length) } : undefined;
}

/** A key at the end of a line of the prompt or of the choices. */
export function keyWithin({ text, folded }: Line): { start: number; key: string } | undefined {
  const match = KEY_WITHIN.exec(folded);
  if (!match) return undefined;
  const key = text.slice(match.index + match[0].length);
  // In "What is the answer: 2 + 2?" the word belongs to the sentence.
  const standsApart =
    /^[([]/.test(match[0]) ||
    key.length === 1 ||
    /([?.!…_]\s?|\t|\s\s)$/.test(text.slice(Math.max(0, match.index - 2), match.index));
  if (!standsApart) return undefined;
  return { start: match.index, key: /^[([]/.test(match[0]) ? key.replace(/[)\]]\.?$/, '') : key };
}

/** Dots or a rule to write on. */
export const isBlank = (text: string): boolean => /^[\s._…-]*$/.test(text);

export const isFarewell = ({ folded }: Line): boolean => FAREWELL.test(folded);

/** The parts of a paper that are no use in a game. */
export const isFurniture = (line: Line): boolean =>
  isBlank(line.text) || NAME_LINE.test(line.folded) || isFarewell(line);

export const isInstruction = ({ folded }: Line): boolean => !folded.endsWith('?') && INSTRUCTION.test(folded);

/** "5. Sınıf Fen Testi" is no question, but "5. Sınıf başkanı kimdir?" is. */
export const isNumberedTitle = ({ folded }: Line): boolean => NUMBERED_TITLE.test(folded) && !/\?|[.:…)]$/.test(folded);

/** The questions that a line such as "Answer questions 3–5 from the text" speaks of. */
export function passageRange({ folded }: Line): { from: number; to: number } | undefined {
  if (folded.endsWith('?')) return undefined;
  const [from, to] = PASSAGE_RANGE.exec(folded)?.slice(1).filter(Boolean).map(Number) ?? [];
  return from !== undefined && to !== undefined && from < to ? { from, to } : undefined;
}
