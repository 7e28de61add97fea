import { ENEMY_LIMITS, ENEMY_TYPES, MAX_LEVEL, odditiesOf, type Enemy, type Oddity } from '@teneffus/games/combat';
import { cleanLine, searchKey, type Language } from '@teneffus/questions';
import { error, isError, warning, type Problem, type ProblemCode, type ProblemParams } from '../problems/problem';
import { cellProblem, excerpt, placeOf } from '../table/cell-problems';
import { cellAt, type Row } from '../table/workbook';
import type { EnemyColumn } from './columns';
import { numberAt } from './numbers';

export interface TableContext {
  header: Row | undefined;
  columns: Record<EnemyColumn, number | null>;
  notation: Language | undefined;
  /** Undefined for a workbook. */
  delimiter: string | undefined;
  isKnownAbility(id: string): boolean;
  /** The row on which each id came first. */
  firstRows: Map<string, number>;
}

const WRITTEN_DATE = /^\d{1,4}([./-])\d\d?\1\d{1,4}( [\d:]+)?$/;
const LOST_EMOJI = /^[?\uFFFD]+$/;
const ODD_COLUMNS: Record<Oddity['code'], EnemyColumn> = {
  'hp-out-of-range': 'base_hp',
  'multiplier-out-of-range': 'base_damage_multiplier',
  'never-drawn': 'difficulty_level',
  'unknown-ability': 'special_ability_id',
};

/** Reads one row, and names everything that is wrong with it. */
export class EnemyRow {
  readonly problems: Problem[] = [];

  constructor(
    private readonly row: Row,
    private readonly table: TableContext,
  ) {}

  /** Null if any problem is an error. */
  read(): Enemy | null {
    const id = this.id();
    const name = this.required('enemy_name', this.text('enemy_name', ENEMY_LIMITS.nameLength));
    const emoji = this.emoji();
    const hp = this.positive('base_hp', ENEMY_LIMITS.hp, 2);
    const multiplier = this.positive('base_damage_multiplier', ENEMY_LIMITS.multiplier, 4);
    const level = this.level();
    const type = this.type();
    const abilityId = this.text('special_ability_id', ENEMY_LIMITS.idLength);
    const abilityDescription = this.description();
    if (!id || !name || !hp || !multiplier || !level || !type) return null;
    if (this.problems.some(isError)) return null;

    const enemy = { id, name, englishName: null, emoji, hp, multiplier, level, type, abilityId, abilityDescription };
    for (const { code, ...range } of odditiesOf(enemy, (ability) => this.table.isKnownAbility(ability))) {
      this.report(warning, ODD_COLUMNS[code], code, range);
    }
    return enemy;
  }

  private id(): string | null {
    const id = this.required('enemy_id', this.text('enemy_id', ENEMY_LIMITS.idLength));
    if (id === null) return null;
    const firstRow = this.table.firstRows.get(id);
    if (firstRow !== undefined) return this.report(error, 'enemy_id', 'repeated-id', { firstRow });
    this.table.firstRows.set(id, this.row.number);
    return id;
  }

  private emoji(): string | null {
    if (LOST_EMOJI.test(this.cell('enemy_emoji'))) return this.report(warning, 'enemy_emoji', 'emoji-lost');
    if (this.table.columns.enemy_emoji === null) return null;
    return this.cell('enemy_emoji') === ''
      ? this.report(warning, 'enemy_emoji', 'emoji-missing')
      : this.text('enemy_emoji', ENEMY_LIMITS.emojiLength);
  }

  private positive(column: EnemyColumn, limit: number, places: number): number | null {
    const exact = this.number(column);
    if (exact === null) return null;
    if (exact > limit) return this.report(error, column, 'number-too-large', { limit });
    const rounded = Number(exact.toFixed(places));
    return rounded > 0 ? rounded : this.report(error, column, 'not-positive');
  }

  private level(): number | null {
    const level = this.number('difficulty_level');
    if (level === null || (Number.isInteger(level) && level >= 1 && level <= MAX_LEVEL)) return level;
    return this.report(error, 'difficulty_level', 'level-out-of-range', { limit: MAX_LEVEL });
  }

  private type(): Enemy['type'] | null {
    const text = this.required('enemy_type', this.cell('enemy_type') || null);
    if (text === null) return null;
    return ENEMY_TYPES.find((type) => type === searchKey(text)) ?? this.report(error, 'enemy_type', 'unknown-type');
  }

  /** An unquoted comma spills the last column into cells past the header's end. */
  private description(): string | null {
    const { header, columns, delimiter } = this.table;
    const column = columns.special_ability_description;
    const width = header?.cells.length ?? (column ?? 0) + 1;
    const spilt = this.row.cells.slice(width);
    const canJoin = delimiter !== undefined && column === width - 1;
    if (canJoin && (spilt.length > 0 || this.row.isRejoined)) {
      this.report(warning, 'special_ability_description', 'separator-joined');
    } else if (spilt.length > 0) {
      this.problems.push(warning('cells-past-header', { text: excerpt(spilt.join(' ')) }, { row: this.row.number }));
    }
    const whole = [this.cell('special_ability_description'), ...(canJoin ? spilt : [])].join(delimiter);
    return this.text('special_ability_description', ENEMY_LIMITS.descriptionLength, cleanLine(whole));
  }

  private number(column: EnemyColumn): number | null {
    const place = this.table.columns[column] ?? 0;
    const damage = cellProblem(this.row, place, this.table.header);
    if (damage?.code === 'formula-without-value') return this.report(error, column, damage.code);
    if (damage?.code === 'became-date' || damage?.code === 'date-cell' || WRITTEN_DATE.test(this.cell(column))) {
      return this.report(error, column, 'number-became-date');
    }
    if (this.required(column, this.cell(column) || null) === null) return null;
    const number = numberAt(this.row, place, this.table.notation, column === 'base_hp' ? 'large' : 'small');
    return number ?? this.report(error, column, 'not-a-number');
  }

  private text(column: EnemyColumn, limit: number, text = this.cell(column)): string | null {
    const place = this.table.columns[column];
    const damage = place === null ? undefined : cellProblem(this.row, place, this.table.header);
    if (damage) this.problems.push(damage);
    if (text.length > limit) return this.report(error, column, 'text-too-long', { length: text.length, limit });
    return text || null;
  }

  private required(column: EnemyColumn, text: string | null): string | null {
    return this.cell(column) === '' ? this.report(error, column, 'missing-value') : text;
  }

  private cell(column: EnemyColumn): string {
    return cleanLine(cellAt(this.row, this.table.columns[column]));
  }

  /** Returns null, which is then the cell's value. */
  private report(severity: typeof error, column: EnemyColumn, code: ProblemCode, params?: ProblemParams): null {
    const place = placeOf(this.row, this.table.columns[column] ?? 0, this.table.header);
    const named = this.table.header ? place : { ...place, column };
    this.problems.push(severity(code, { text: excerpt(this.cell(column)), ...params }, named));
    return null;
  }
}
