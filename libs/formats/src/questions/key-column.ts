import { readKey } from '@teneffus/questions';
import { readingsOf, type KeyReadings, type PlaceKind } from './keys';

export interface KeyedRow {
  key: string;
  choices: string[];
}

/** What the header or the template says of the keys. */
interface KeyHints {
  /** How the choices are labelled. */
  labels: PlaceKind | undefined;
  namesPlaces: boolean;
  firstNumber: number | undefined;
}

/** A way of writing keys is the column's habit when it is this many times as common as its rival. */
const CLEAR_LEAD = 3;

/** Programmers' tables count from 0. Then some keys are 0, and only a slip is as high as the number of the choices. */
function countsFromZero(rows: readonly KeyedRow[]): boolean {
  const zeros = rows.filter(({ key, choices }) => key === '0' && !choices.includes(key)).length;
  const reachesEnd = ({ key, choices }: KeyedRow) => Number(key) >= choices.filter(Boolean).length;
  // Among letters or written-out answers, a 0 says nothing of the other keys.
  if (rows.filter(({ key }) => /^\d/.test(key)).length <= rows.length / 2) return false;
  return zeros > CLEAR_LEAD * rows.filter(reachesEnd).length;
}

/** How one column writes its keys. Among the choices 2, 3 and 4, the key `2` is understood only from the other rows. */
export class KeyColumn {
  readonly firstNumber: number;
  /** The rows that can be read in one way only. */
  private readonly counts = { letter: 0, number: 0, text: 0 };
  private readonly size: number;

  constructor(
    rows: readonly KeyedRow[],
    private readonly hints: KeyHints,
  ) {
    const keyed = rows.filter(({ key, choices }) => key !== '' && choices.some(Boolean));
    this.size = keyed.length;
    this.firstNumber = hints.firstNumber ?? (countsFromZero(keyed) ? 0 : 1);
    for (const row of keyed) {
      const { kind, byPlace, byText } = this.readingsOf(row);
      if (kind && byPlace && !byText) this.counts[kind]++;
      if (byText && !byPlace) this.counts.text++;
    }
  }

  /** The right choices' places. */
  read(row: KeyedRow): number[] | 'unknown' | 'ambiguous' {
    const { kind, byPlace, byText } = this.readingsOf(row);
    if (!kind || !byPlace) return byText ?? 'unknown';
    if (byText?.join() === byPlace.join()) return byPlace;
    const habit = this.habitFor(kind);
    if (byText) return habit ? { place: byPlace, text: byText }[habit] : 'ambiguous';
    // Among written-out answers, a number that matches none of the numbers offered is a slip, and not a place.
    const isSlip = kind === 'number' && habit === 'text' && this.counts.text > 0 && row.choices.some(readKey);
    return isSlip ? 'unknown' : byPlace;
  }

  /** Whether a row without choices has lost them: its answer is a place, like the keys around it. */
  looksLikePlace(key: string): boolean {
    const { kind } = this.readingsOf({ key, choices: [] });
    return kind !== undefined && /^[a-e1-5]$/i.test(key) && this.counts[kind] > this.size / 2;
  }

  private habitFor(kind: PlaceKind): 'place' | 'text' | undefined {
    const other = kind === 'letter' ? 'number' : 'letter';
    const { [kind]: places, [other]: otherPlaces, text } = this.counts;
    const { labels, namesPlaces } = this.hints;
    if (places > CLEAR_LEAD * text) return 'place';
    if (text > CLEAR_LEAD * places) return 'text';
    if (namesPlaces) return 'place';
    if (places > 0) return undefined;
    if (labels === other || (labels !== kind && otherPlaces > this.size / 2)) return 'text';
    return kind === 'letter' ? 'place' : undefined;
  }

  private readingsOf({ key, choices }: KeyedRow): KeyReadings {
    return readingsOf(key, choices, this.firstNumber);
  }
}
