// The canonical form of a sum: `7x8`, `3+?=10`, `[1/2]+[1/3]`, `(-3)x4`, `2^5`, `√49`, `25%80`.
import { fromDecimal, minus, over, plus, rational, times, type Rational } from '../rational';

const TOKEN = /\d+(?:\.\d+)?|\[\d+\/\d+]|\^\d+|√\d+|\S/g;
const SUMS = { '+': plus, '-': minus };
const PRODUCTS = { x: times, '/': over, '%': (a: Rational, b: Rational) => over(times(a, b), rational(100)) };

export function tokensOf(expression: string): string[] {
  return expression.match(TOKEN) ?? [];
}

export function partsOfFraction(token: string): [top: string, bottom: string] {
  const [top = '', bottom = ''] = token.slice(1, -1).split('/');
  return [top, bottom];
}

/** An expression's value, or the `?` that makes an equation true. `?` must not be a divisor. */
export function solve(expression: string): Rational {
  const [left = '', right] = expression.split('=');
  if (right === undefined) return new Reader(left).sum();
  // The gap between the sides is linear in the unknown, so two values of it give its root.
  const gapAt = (unknown: number) => minus(new Reader(left, unknown).sum(), new Reader(right, unknown).sum());
  return over(gapAt(0), minus(gapAt(0), gapAt(1)));
}

class Reader {
  private readonly tokens: string[];

  constructor(
    expression: string,
    private readonly unknown = 0,
  ) {
    this.tokens = tokensOf(expression);
  }

  sum(): Rational {
    return this.chain(SUMS, () => this.chain(PRODUCTS, () => this.power()));
  }

  private chain(operators: Partial<Record<string, typeof plus>>, operand: () => Rational): Rational {
    let value = operand();
    for (let apply = operators[this.peek()]; apply; apply = operators[this.peek()]) {
      this.tokens.shift();
      value = apply(value, operand());
    }
    return value;
  }

  private power(): Rational {
    const base = this.atom();
    if (!this.peek().startsWith('^')) return base;
    const exponent = BigInt(this.tokens.shift()?.slice(1) ?? 1);
    return rational(base.top ** exponent, base.bottom ** exponent);
  }

  private atom(): Rational {
    const token = this.tokens.shift() ?? '';
    if (token === '?') return rational(this.unknown);
    if (token === '-') return minus(rational(0), this.power());
    if (token.startsWith('[')) return over(...(partsOfFraction(token).map(fromDecimal) as [Rational, Rational]));
    // `rational` takes only whole numbers, so the root of anything but a square throws.
    if (token.startsWith('√')) return rational(Math.sqrt(Number(token.slice(1))));
    if (token !== '(') return fromDecimal(token);
    const inner = this.sum();
    this.tokens.shift();
    return inner;
  }

  private peek(): string {
    return this.tokens[0] ?? '';
  }
}
