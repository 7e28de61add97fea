import { appended, EMPTY_LEDGER, entriesFrom, entriesOf, sizeOf } from './ledger';

const upTo = (size) => Array.from({ length: size }, (_, index) => index);
const ledgerOf = (size) => upTo(size).reduce(appended, EMPTY_LEDGER);

/** Around the ends of its pages. */
const EDGES = [0, 1, 31, 32, 33, 63, 64, 65, 100];

it.each(EDGES)('a ledger of %d entries reads as a plain list does, also past its end', (size) => {
  const [ledger, list] = [ledgerOf(size), upTo(size)];
  expect([sizeOf(ledger), entriesOf(ledger)]).toEqual([size, list]);
  for (const from of [...EDGES, 500]) {
    for (const count of [...EDGES, Infinity])
      expect([from, count, entriesFrom(ledger, from, count)]).toEqual([from, count, list.slice(from, from + count)]);
  }
});

it('gives each entry once to a reader who follows it as it grows', () => {
  let [ledger, read] = [EMPTY_LEDGER, []];
  for (const entry of upTo(200)) {
    ledger = appended(ledger, entry);
    if (entry % 7 === 3) read = [...read, ...entriesFrom(ledger, read.length, 20)];
  }
  expect(read).toEqual(upTo(200));
});

it('opens no page but those that are asked for', () => {
  const { full, open } = ledgerOf(200);
  const sealed = new Proxy([], {
    get() {
      throw new Error('This page was opened');
    },
  });
  const ledger = { full: full.map((page, number) => (number === 3 ? page : sealed)), open };
  expect([sizeOf(ledger), entriesFrom(ledger, 100, 2)]).toEqual([200, [100, 101]]);
});
