import { TestBed } from '@angular/core/testing';
import { Outbox } from './outbox';
import { Codes } from './codes';
import { SavedRuns } from './saved-runs';

const input = (id) => ({ id, seat: -1, atMs: 0, type: 'open-letter' });
const runWith = (...ids) => ({
  id: 'run-1',
  kind: 'prepared' as const,
  token: 'first-token',
  title: 'Set',
  className: '5/A',
  seatNames: ['Aslanlar'],
  clockMs: ids.length * 1000,
  run: { game: 'word', rulesVersion: 1, setup: {}, seed: 1, inputs: ids.map(input) },
});

const answer = (ok, body) => async () => ({ ok, json: async () => body });
const accepted = answer(true, {});
const refused = (code) => answer(false, { code, message: code });
const noNetwork = () => Promise.reject(new TypeError('Failed to fetch'));
const filterPage = async () => ({ ok: true, json: async () => JSON.parse('<html>Erişim engellendi</html>') });

const network = jest.fn();
const settle = (ms = 0) => jest.advanceTimersByTimeAsync(ms);

function lastSent() {
  const [, { body, headers }] = network.mock.lastCall;
  const { from, inputs } = JSON.parse(body);
  return { from, ids: inputs.map(({ id }) => id), authorization: headers.authorization };
}

/** Keeps only what is in storage. */
function reopenPage() {
  jest.clearAllTimers();
  TestBed.resetTestingModule();
  network.mockReset().mockImplementation(accepted);
  const outbox = TestBed.inject(Outbox);
  outbox.resume();
  return outbox;
}

let outbox;
beforeEach(() => {
  jest.useFakeTimers();
  localStorage.clear();
  globalThis.fetch = network;
  outbox = reopenPage();
});
afterEach(() => {
  jest.restoreAllMocks();
  jest.useRealTimers();
});

async function send(...ids) {
  outbox.send(runWith(...ids));
  await settle();
}

describe('Outbox', () => {
  it('sends one request at a time, with only the moves that the server lacks', async () => {
    outbox.send(runWith('a'));
    outbox.send(runWith('a', 'b'));
    await send('a', 'b', 'c');

    expect(network).toHaveBeenCalledTimes(2);
    expect(lastSent()).toMatchObject({ from: 1, ids: ['b', 'c'] });
    expect(outbox.statusOf('run-1')).toBe('saved');
    expect(localStorage).toHaveLength(0);
  });

  it.each([
    ['no network', noNetwork],
    ['a web filter’s page', filterPage],
    ['a proxy’s error', answer(false, { error: 'Bad Gateway' })],
    ['a database outage', refused('database-unavailable')],
  ])('waits out %s, then sends the whole log', async (_, failure) => {
    await send('a');
    network.mockImplementationOnce(failure);
    await send('a', 'b');
    expect(outbox.statusOf('run-1')).toBe('waiting');

    await settle(3000);
    expect(lastSent()).toMatchObject({ from: 0, ids: ['a', 'b'] });
    expect(outbox.statusOf('run-1')).toBe('saved');
  });

  it('sends on the next visit what it could not, past a damaged entry', async () => {
    localStorage.setItem('teneffus.outbox.other', '{"format":1,"id":"oth');
    network.mockImplementation(noNetwork);
    await send('a', 'b');

    reopenPage();
    await settle();
    expect(network).toHaveBeenCalledTimes(1);
    expect(lastSent()).toMatchObject({ from: 0, ids: ['a', 'b'] });
  });

  it('still delivers when storage is full', async () => {
    jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    network.mockImplementationOnce(noNetwork);
    await send('a');
    await settle(3000);
    expect(outbox.statusOf('run-1')).toBe('saved');
  });

  it('gives up a log that another board has overtaken', async () => {
    network.mockImplementation(refused('log-diverged'));
    await send('a');
    await settle(60_000);
    expect(outbox.statusOf('run-1')).toBe('diverged');
    expect(network).toHaveBeenCalledTimes(1);
    expect(localStorage).toHaveLength(0);
  });
});

describe('entering a code on a board that holds unsent moves', () => {
  async function open(...idsOnServer) {
    network.mockImplementation(accepted);
    network.mockImplementationOnce(
      answer(true, { kind: 'game', game: { ...runWith(...idsOnServer), token: 'new-token' } }),
    );
    const reply = await TestBed.inject(Codes).open('123456');
    await settle(3000);
    return (
      reply.ok &&
      TestBed.inject(SavedRuns)
        .find(reply.body)
        .run.inputs.map(({ id }) => id)
    );
  }

  it('rescues them after the game was given a new code', async () => {
    network.mockImplementation(refused('not-found'));
    await send('a', 'b');
    expect(outbox.statusOf('run-1')).toBe('refused');

    expect(await open('a')).toEqual(['a', 'b']);
    expect(lastSent()).toEqual({ from: 0, ids: ['a', 'b'], authorization: 'Bearer new-token' });
  });

  it('follows the server when the game went on elsewhere', async () => {
    network.mockImplementation(noNetwork);
    await send('a', 'b', 'c');
    expect(await open('a', 'x')).toEqual(['a', 'x']);
    expect(lastSent().ids).toEqual(['a', 'x']);
  });
});
