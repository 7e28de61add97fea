const NUMBER = /^[-+]?(\d{1,20}(\.\d{0,30})?|\.\d{1,30})(e[-+]?\d{1,2})?$/i;
const PLAIN = /^-?\d+(\.\d{1,20})?$/;

const plainly = (value: number) => value.toLocaleString('en', { useGrouping: false, maximumFractionDigits: 20 });
const placesOf = (key: string) => key.split('.')[1]?.length ?? 0;

/** Moodle's number as a key. Anything else comes back as it is, to be reported. */
export function numberKey(typed: string): string {
  const text = typed.trim().replace('−', '-').replace(',', '.');
  if (!NUMBER.test(text)) return typed.trim();
  return PLAIN.test(text) ? text : plainly(Number(text));
}

/** The middle of a range, and how far its ends are from it. */
export function aroundMiddle(from: string, to: string): { key: string; tolerance: string } | undefined {
  const [low, high] = [numberKey(from), numberKey(to)];
  if (!PLAIN.test(low) || !PLAIN.test(high)) return undefined;
  // Half of a decimal needs one more place, so rounding there only removes the binary error.
  const half = (value: number) => plainly(Number((value / 2).toFixed(Math.max(placesOf(low), placesOf(high)) + 1)));
  return { key: half(Number(low) + Number(high)), tolerance: half(Math.abs(Number(high) - Number(low))) };
}
