// A list of facts is headed by what they are, as in "Ülke; Başkent", and not by "Soru; Cevap".
import { isNumbering } from '../table/column-profile';
import { headerWords } from '../table/header-words';
import { cellAt, type Row } from '../table/workbook';

/** By language, since "Ülke; Country" is a row of a vocabulary list. */
const SUBJECTS = [
  `ulke ulkeler baskent baskenti baskentler il iller sehir plaka kodu bolge bolgesi kita para birim birimi element sembol
    sembolu simge simgesi formul formulu bilesik olay yil yili tarih islem sonuc eser eseri yazar yazari sair mucit icat
    bulus organ gorev gorevi organel hayvan yavrusu meslek kisaltma acilimi ad adi isim tekil cogul fiil`,
  `country countries state capital capitals city continent currency element symbol formula compound unit quantity event
    year date problem sum result book title author inventor invention organ function animal abbreviation name singular
    plural verb infinitive base form present past simple participle tense synonym antonym opposite`,
].map((words) => new Set(words.split(/\s+/)));

const LEAST_ROWS_BELOW = 3;
const isUpperCase = (cell: string) => /\p{Lu}{3}/u.test(cell) && !/\p{Ll}/u.test(cell);

function namesSubjects({ cells }: Row): boolean {
  const names = cells.filter(Boolean).map((cell) => (/^\p{Lu}/u.test(cell) ? headerWords(cell) : []));
  return SUBJECTS.some((known) => names.every((words) => words.length > 0 && words.every((word) => known.has(word))));
}

/** Whether a short first row names the columns: by its words, by its capitals, or as a word above numbers. */
export function isLabelRow(first: Row, below: readonly Row[]): boolean {
  if (namesSubjects(first)) return true;
  if (below.length < LEAST_ROWS_BELOW || first.cells.some((cell) => /[?\d]/.test(cell))) return false;
  const filled = first.cells.flatMap((cell, column) => (cell ? [{ cell, column }] : []));
  const under = (column: number) => below.map((row) => cellAt(row, column));
  return (
    filled.some(({ column }) => under(column).every(isNumbering)) ||
    filled.every(({ cell, column }) => isUpperCase(cell) && !under(column).some(isUpperCase))
  );
}
