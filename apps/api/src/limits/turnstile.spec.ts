import { Turnstile } from './turnstile';

it('runs a few jobs at once, queues a few more, refuses the rest, and recovers from a failure', async () => {
  const turnstile = new Turnstile({ running: 2, waiting: 2 });
  let [now, most] = [0, 0];
  const job = async (number) => {
    most = Math.max(most, ++now);
    await new Promise(setImmediate);
    now--;
    if (number === 0) throw new Error('failed');
    return number;
  };
  const pass = (number) => turnstile.pass(() => job(number)).catch((error) => error.body?.code ?? error.message);

  expect(await Promise.all([0, 1, 2, 3, 4].map(pass))).toEqual(['failed', 1, 2, 3, 'too-many-attempts']);
  expect([most, await pass(5)]).toEqual([2, 5]);
});
