import { cleanLine, upperCase } from '@teneffus/questions';

const MAX_TITLE_LENGTH = 400;
const LETTER = '[A-ZÇĞİÖŞÜ]';
const CLASS_WORD = 'S[Iİ]N[Iİ]F[Iİ]?';
const SECTION_WORD = '[ŞS]UBE(?:S[Iİ])?';
const GRADE = `(?<![\\p{L}\\d])(?<grade>1[0-3]|0?[1-9]|HAZ(?:[Iİ]RL[Iİ]K)?|ANA)\\.?(?: ?${CLASS_WORD})?`;
const GAP = ' ?[/\\\\_.–-]? ?';

/** As e-Okul writes it: `AL - 10. Sınıf / I Şubesi (ALANI YOK)`, or `6. Sınıf-Hafif Zihinsel / A Şubesi`. */
const OFFICIAL = new RegExp(
  `(?:(?<!\\p{L})(?<programme>\\p{L}{2,5}) - )?${GRADE}(?<special> ?[-(][^/]{4,60})? ?/ ?(?<section>[\\p{L}\\d]{1,12}) ${SECTION_WORD}`,
  'u',
);
const SHORT = `${GRADE}${GAP}(?<section>${LETTER})`;
const WHOLE = new RegExp(`^(?:${CLASS_WORD} |CLASS |GRADE |YEAR )?${SHORT}(?: ${CLASS_WORD}| ${SECTION_WORD})?$`, 'u');
/** Not the `1 T` of `1 T.C.`, nor the `2 A` of `2 Ali`. */
const WITHIN = new RegExp(`${SHORT}(?![\\p{L}\\d]|\\.\\p{L})`, 'u');
const GRADE_ALONE = new RegExp(`^(?:GRADE |YEAR )?${GRADE}$`, 'u');
const SECTION_ALONE = new RegExp(`^(${LETTER})(?: ${SECTION_WORD})?$`, 'u');

const GRADE_NAMES: Partial<Record<string, string>> = { HAZ: 'Hazırlık', ANA: 'Ana Sınıfı' };
/** A special class shares its grade and letter with another. Its title names a disability, which is not kept. */
const SPECIAL_MARK = ' ÖE';

export interface ClassTitle {
  name: string;
  /** A vocational school has a `10/A` in each of its programmes, such as `AMP` and `ATP`. */
  programme?: string;
}

const inCapitals = (text: string) => upperCase(cleanLine(text.slice(0, MAX_TITLE_LENGTH)), 'tr');
const gradeName = (grade: string) => GRADE_NAMES[grade.slice(0, 3)] ?? String(Number(grade));

function titleOf(match: RegExpExecArray | null): ClassTitle | undefined {
  if (!match?.groups) return undefined;
  const { grade = '', section = '', special, programme } = match.groups;
  return { name: `${gradeName(grade)}/${section}${special ? SPECIAL_MARK : ''}`, programme };
}

/** The class that a title mentions anywhere. */
export function classIn(title: string): ClassTitle | undefined {
  const text = inCapitals(title);
  return titleOf(OFFICIAL.exec(text) ?? WITHIN.exec(text));
}

/** The class of a cell that holds nothing else. */
export function classOf(cell: string): ClassTitle | undefined {
  const text = inCapitals(cell);
  return titleOf(WHOLE.exec(text) ?? OFFICIAL.exec(text));
}

export const isGrade = (cell: string): boolean => GRADE_ALONE.test(inCapitals(cell));
export const isSection = (cell: string): boolean => SECTION_ALONE.test(inCapitals(cell));

/** `5-A`, `5 a` and `5A` are `5/A`. A name of another shape, such as `Papatyalar`, stays as it is. */
export function className(text: string): string {
  return classOf(text)?.name ?? cleanLine(text);
}

/** For a table with the grade in one column and the section in another. Either may hold both. */
export function joinedClass(grade: string, section: string): string {
  const whole = classOf(grade) ?? classOf(section);
  const number = GRADE_ALONE.exec(inCapitals(grade))?.groups?.['grade'];
  return whole?.name ?? className([number ? gradeName(number) : grade, section].filter(Boolean).join('/'));
}
