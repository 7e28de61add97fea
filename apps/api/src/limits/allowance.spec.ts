import { Allowance } from './allowance';
import { networkOf } from './network-of';

describe('Allowance', () => {
  beforeEach(() => jest.useFakeTimers());
  afterEach(() => jest.useRealTimers());

  const attempt = (limit, found, key = 'a') =>
    limit.guard(key, async () => found).catch(({ body }) => body.retryAfterSeconds);

  it('allows a burst, then one more for each wait', async () => {
    const limit = new Allowance({ burst: 2, refillMs: 10_000 });
    expect([await attempt(limit, null), await attempt(limit, null), await attempt(limit, 'right')]).toEqual([
      null,
      null,
      10,
    ]);
    expect(await attempt(limit, 'right', 'another key')).toBe('right');

    jest.advanceTimersByTime(10_000);
    expect([await attempt(limit, null), await attempt(limit, null)]).toEqual([null, 10]);
  });

  it('does not count successes', async () => {
    const limit = new Allowance({ burst: 1, refillMs: 10_000 });
    expect([await attempt(limit, 'right'), await attempt(limit, 'right')]).toEqual(['right', 'right']);
  });
});

it('counts an IPv6 client by its /64, and a mapped IPv4 client as itself', () => {
  expect(networkOf('2001:db8::1')).toBe(networkOf('2001:db8::ffff:2'));
  expect(networkOf('2001:db8::1')).not.toBe(networkOf('2001:db8:0:1::1'));
  expect(networkOf('::ffff:192.0.2.7')).toBe('192.0.2.7');
});
