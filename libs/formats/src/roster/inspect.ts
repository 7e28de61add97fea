import {
  isIdentityNumber,
  MAX_CLASS_NAME_LENGTH,
  MAX_PUPIL_NAME_LENGTH,
  MAX_SCHOOL_NUMBER_LENGTH,
  numberKey,
} from '@teneffus/contracts/pupil-fields';
import { comparisonKey } from '@teneffus/questions';
import { error, isError, warning, type Problem, type ProblemPlace } from '../problems/problem';
import { cellProblem, columnName } from '../table/cell-problems';
import { ROSTER_FIELDS, type RosterField } from './columns';
import type { Entry } from './entries';

const SCHOOL_NUMBER = /^(\p{L}{1,4}[/-]?)?\d+([/-]\d+|\p{L})?$/u;
/** A number, a date, an address or markup has slipped into the cell. */
const FOREIGN = /\d{3}|[@<>]|^\P{L}+$/u;

function placeOf({ row, block: { header, columns } }: Entry, field: RosterField): ProblemPlace {
  const column = columns[field] ?? (field === 'lastName' ? columns.firstName : null);
  return {
    row,
    ...(header && column !== null && { column: columnName(header, column) }),
    columnIndex: ROSTER_FIELDS.indexOf(field),
  };
}

function nameProblem(entry: Entry, field: 'firstName' | 'lastName'): Problem | undefined {
  const text = entry.texts[field];
  const place = placeOf(entry, field);
  if (text === '') {
    if (field === 'firstName') return error('missing-name', undefined, place);
    const isExpected = entry.block.columns.lastName !== null && entry.texts.firstName !== '';
    return isExpected ? warning('missing-surname', undefined, place) : undefined;
  }
  if (FOREIGN.test(text) || text.startsWith('#')) return error('not-a-name', undefined, place);
  if (text.length > MAX_PUPIL_NAME_LENGTH) return error('name-too-long', { limit: MAX_PUPIL_NAME_LENGTH }, place);
  const damage = cellProblem({ number: entry.row, cells: [text] }, 0, undefined);
  return damage && warning(damage.code, damage.params, place);
}

function classProblem(entry: Entry): Problem | undefined {
  const text = entry.texts.class;
  const isWrong = text.length > MAX_CLASS_NAME_LENGTH || /\d{5}/.test(text);
  return isWrong ? error('not-a-class', { limit: MAX_CLASS_NAME_LENGTH }, placeOf(entry, 'class')) : undefined;
}

/** Checks a list's rows in order. A cell that is not what its column says is never quoted: it may be anything. */
export class Inspector {
  private readonly numbers = new Map<string, Entry>();
  private readonly names = new Map<string, Entry>();

  problemsOf(entry: Entry): Problem[] {
    const own = [
      classProblem(entry),
      this.numberProblem(entry),
      nameProblem(entry, 'firstName'),
      nameProblem(entry, 'lastName'),
    ];
    const problems = own.filter((problem) => problem !== undefined);
    if (problems.some(isError)) return problems;

    const { number, firstName, lastName } = entry.texts;
    const [seen, key] = number
      ? [this.numbers, numberKey(number)]
      : [this.names, comparisonKey(`${entry.texts.class} ${firstName} ${lastName}`, 'tr')];
    const first = seen.get(key);
    if (!first) {
      seen.set(key, entry);
      return problems;
    }
    const { sheet } = first.block;
    const params = { firstRow: first.row, ...(sheet !== entry.block.sheet && { text: sheet.name }) };
    const repeat = number
      ? error('repeated-number', params, placeOf(entry, 'number'))
      : warning('repeated-name', params, placeOf(entry, 'firstName'));
    return [...problems, repeat];
  }

  private numberProblem(entry: Entry): Problem | undefined {
    const { number, firstName } = entry.texts;
    const place = placeOf(entry, 'number');
    if (number === '') {
      if (entry.hadIdentityNumber) return warning('identity-number', undefined, place);
      return entry.block.columns.number !== null && firstName ? warning('missing-number', undefined, place) : undefined;
    }
    const fits = SCHOOL_NUMBER.test(number) && number.length <= MAX_SCHOOL_NUMBER_LENGTH;
    const isValid = fits && !isIdentityNumber(number.replace(/\D/g, ''));
    return isValid ? undefined : error('not-a-school-number', { limit: MAX_SCHOOL_NUMBER_LENGTH }, place);
  }
}
