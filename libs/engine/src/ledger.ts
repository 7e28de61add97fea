const PAGE_SIZE = 32;

/** An append-only list for a game's state. Appending copies one short page, and not all that came before. */
export interface Ledger<Entry> {
  readonly full: readonly (readonly Entry[])[];
  readonly open: readonly Entry[];
}

export const EMPTY_LEDGER: Ledger<never> = { full: [], open: [] };

export function appended<Entry>({ full, open }: Ledger<Entry>, entry: Entry): Ledger<Entry> {
  return open.length < PAGE_SIZE ? { full, open: [...open, entry] } : { full: [...full, open], open: [entry] };
}

export function entriesOf<Entry>({ full, open }: Ledger<Entry>): Entry[] {
  return [...full.flat(), ...open];
}

export function sizeOf({ full, open }: Ledger<unknown>): number {
  return full.length * PAGE_SIZE + open.length;
}

/** Up to `count` entries, without walking those before `from`. */
export function entriesFrom<Entry>({ full, open }: Ledger<Entry>, from: number, count: number): Entry[] {
  const firstPage = Math.min(Math.floor(from / PAGE_SIZE), full.length);
  const endPage = Math.ceil((from + count) / PAGE_SIZE);
  const entries = [...full.slice(firstPage, endPage).flat(), ...(endPage > full.length ? open : [])];
  return entries.slice(from - firstPage * PAGE_SIZE).slice(0, count);
}
