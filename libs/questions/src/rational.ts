/** An exact number, in lowest terms with a positive denominator. */
export interface Rational {
  readonly top: bigint;
  readonly bottom: bigint;
}

function gcd(a: bigint, b: bigint): bigint {
  return b === 0n ? (a < 0n ? -a : a) : gcd(b, a % b);
}

export function rational(top: bigint | number, bottom: bigint | number = 1n): Rational {
  const [a, b] = [BigInt(top), BigInt(bottom)];
  if (b === 0n) throw new RangeError('Division by zero');
  const divisor = b < 0n ? -gcd(a, b) : gcd(a, b);
  return { top: a / divisor, bottom: b / divisor };
}

export const plus = (a: Rational, b: Rational) => rational(a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom);
export const minus = (a: Rational, b: Rational) => plus(a, { top: -b.top, bottom: b.bottom });
export const times = (a: Rational, b: Rational) => rational(a.top * b.top, a.bottom * b.bottom);
export const over = (a: Rational, b: Rational) => rational(a.top * b.bottom, a.bottom * b.top);
export const equal = (a: Rational, b: Rational) => a.top === b.top && a.bottom === b.bottom;

/** From digits with an optional sign and point, such as `-0.25`. */
export function fromDecimal(text: string): Rational {
  const [whole = '', fraction = ''] = text.split('.');
  return rational(BigInt(whole + fraction), 10n ** BigInt(fraction.length));
}

const MAX_PLACES = 12;

/** The reverse of `fromDecimal`, for a number whose digits end. */
export function toDecimal({ top, bottom }: Rational): string {
  for (let places = 0; places <= MAX_PLACES; places++) {
    const scaled = (top < 0n ? -top : top) * 10n ** BigInt(places);
    if (scaled % bottom !== 0n) continue;
    const digits = String(scaled / bottom).padStart(places + 1, '0');
    const point = digits.length - places;
    return (top < 0n ? '-' : '') + digits.slice(0, point) + (places > 0 ? `.${digits.slice(point)}` : '');
  }
  throw new RangeError(`${top}/${bottom} has no short decimal form`);
}
