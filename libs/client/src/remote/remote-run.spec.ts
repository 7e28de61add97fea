import { TestBed } from '@angular/core/testing';
import { provideStore } from '@ngrx/store';
import { HeldToken, LOAD_PAGE } from '../pupil/held-token';
import { TurnOutbox } from '../saving/turn-outbox';
import { provideRemoteRun, RemoteRun } from './remote-run';

const ANSWER = { type: 'answer', given: 'Ankara' } as const;
const DEAL = { type: 'deal' };

const snapshot = (step, rest = {}) => ({
  ...{ runId: 'run-1', step, receipt: `receipt-${step}`, title: 'Başkentler', clockMs: 0, deadlineMs: null },
  ...{ goal: null, game: 'quiz', view: { phase: 'revealed' }, events: [], ...rest },
});
const asking = (step, rest = {}) => snapshot(step, { view: { phase: 'asking' }, deadlineMs: 20_000, ...rest });
const battle = (step, kind, rest = {}) =>
  snapshot(step, { game: 'battle', view: { phase: { kind } }, set: null, ...rest });
const refusal = (code) => ({ code, message: code });
const goal = (done) => ({ goal: { kind: 'right', count: 2, done } });

/** What the server answers next, to all but late turns. With nothing queued, it cannot be reached. */
let replies;
let takesLateTurns;
let requests;
let run: RemoteRun;

async function network(url, { body, headers }) {
  const path = url.pathname.replace('/api/v1/pupil/', '');
  requests.push({ path, body: body && JSON.parse(body), token: headers?.authorization });
  if (path === 'late-turns' && takesLateTurns) return { ok: true, status: 204 };
  const reply = path === 'late-turns' ? undefined : replies.shift();
  if (!reply) throw new TypeError('Failed to fetch');
  return { ok: !reply.code, json: async () => reply };
}

const wait = (ms = 0) => jest.advanceTimersByTimeAsync(ms);
const sentTo = (ending) => requests.filter(({ path }) => path.endsWith(ending));
const turns = () => sentTo('/turns').map(({ body }) => body);
const keptTurns = () => Object.keys(localStorage).filter((key) => key.startsWith('teneffus.turn.'));

/** Keeps only what is in storage, as a power cut does. */
function loadPage(token = 'her-token') {
  jest.clearAllTimers();
  TestBed.resetTestingModule();
  TestBed.configureTestingModule({
    providers: [provideStore(), provideRemoteRun(), { provide: LOAD_PAGE, useValue: jest.fn() }],
  });
  TestBed.inject(HeldToken).hold({ token, handle: token, expiresAt: '' }, { isInLesson: true });
  [replies, requests] = [[], []];
  run = TestBed.inject(RemoteRun);
}

async function open(first, ...later) {
  replies.push(first, ...later);
  run.open({ assignmentId: 'assignment-1' });
  await wait();
  run.drawn(first.game);
  await wait();
}

beforeEach(() => {
  jest.useFakeTimers();
  localStorage.clear();
  globalThis.fetch = network as never;
  takesLateTurns = true;
  loadPage();
});
afterEach(() => {
  jest.restoreAllMocks();
  jest.useRealTimers();
});

describe('the clock', () => {
  it('waits for the board, and stands still in a pause and while a turn is under way', async () => {
    replies.push(asking(0));
    run.open({ assignmentId: 'assignment-1' });
    await wait(5000);
    run.drawn('quiz');
    await wait(1000);
    run.pause();
    await wait(60_000);
    run.resume();
    await wait(500);
    run.send(ANSWER);
    await wait(60_000);

    expect(turns()[0]).toEqual({ step: 0, atMs: 1500, moves: [ANSWER] });
    expect(run.clockMs()).toBe(1500);
  });

  it('sends a turn with no moves at the deadline', async () => {
    await open(asking(0), snapshot(1, { clockMs: 20_000 }));
    await wait(19_999);
    expect(turns()).toEqual([]);
    await wait(30_000);
    expect(turns()).toEqual([{ step: 0, atMs: 20_000, moves: [] }]);
  });

  it('comes back paused from a reload, with the time that was left', async () => {
    await open(asking(0));
    await wait(7400);
    window.dispatchEvent(new Event('pagehide'));
    loadPage();
    await open(asking(0));
    expect([run.isPaused(), run.clockMs()]).toEqual([true, 7400]);
  });

  it('loses less than a second to a power cut, and takes no time from another step', async () => {
    await open(asking(0));
    await wait(7400);
    loadPage();
    await open(asking(0));
    expect(run.clockMs()).toBe(7000);
    loadPage();
    await open(asking(2, { clockMs: 3000 }));
    expect(run.clockMs()).toBe(3000);
  });
});

describe('dealing', () => {
  it('asks at once for a first question, and for the next one in the same turn as going on', async () => {
    await open(snapshot(0, { view: { phase: 'dealing' } }), snapshot(1), asking(2));
    run.send({ type: 'next' });
    await wait();
    expect(turns().map(({ moves }) => moves)).toEqual([[DEAL], [{ type: 'next' }, DEAL]]);
  });

  it('leaves a hit on a set’s question up for a moment', async () => {
    const set = { round: null };
    await open(battle(0, 'question', { set }), battle(1, 'dealing', { set, events: [{ type: 'hit' }] }));
    run.send(ANSWER);
    await wait(699);
    expect(turns()).toEqual([{ step: 0, atMs: 0, moves: [ANSWER] }]);
    await wait(1);
    expect(turns()[1]).toEqual({ step: 1, atMs: 700, moves: [DEAL] });
  });

  it('gives up when the server has nothing to deal', async () => {
    const dealing = { view: { phase: 'dealing' } };
    await open(snapshot(0, dealing), snapshot(1, dealing), snapshot(2, dealing));
    await wait(1000);
    expect(turns()).toHaveLength(1);
    expect(run.failure()).toBe('not-enough-questions');
  });
});

describe('a held move', () => {
  const write = (text) => ({ type: 'write', text }) as const;
  const guess = (step, rest = {}) => asking(step, { game: 'word', view: { phase: 'guess' }, ...rest });

  it('outlasts a reload, and goes with her next move', async () => {
    await open(guess(0));
    run.hold(write('PU'));
    run.hold(write('PUS'));
    loadPage();
    await open(guess(0));
    run.send({ type: 'submit' });
    await wait();
    expect(turns()).toEqual([{ step: 0, atMs: 0, moves: [write('PUS'), { type: 'submit' }] }]);
  });

  it('goes just before the deadline', async () => {
    await open(guess(0), guess(1, { clockMs: 19_999 }), guess(2, { clockMs: 20_000, deadlineMs: null }));
    run.hold(write('PUSULA'));
    await wait(21_000);
    expect(turns()).toEqual([
      { step: 0, atMs: 19_999, moves: [write('PUSULA')] },
      { step: 1, atMs: 20_000, moves: [] },
    ]);
  });
});

describe('a dropped connection', () => {
  async function answerOffline() {
    await open(asking(0));
    run.send(ANSWER);
    await wait();
  }
  const LATE_TURN = { path: 'late-turns', body: { receipt: 'receipt-0', atMs: 0, moves: [ANSWER] }, token: undefined };

  it('repeats the one answer until it is acknowledged, and says so only after a while', async () => {
    await answerOffline();
    await wait(1000);
    expect(run.isSlow()).toBe(false);
    run.send({ type: 'answer', given: 'İzmir' });
    await wait(600_000);
    expect(run.isSlow()).toBe(true);
    expect(keptTurns()).toHaveLength(1);

    replies.push(snapshot(1));
    window.dispatchEvent(new Event('online'));
    await wait();
    expect(new Set(turns().map(({ moves }) => moves[0].given))).toEqual(new Set(['Ankara']));
    expect([run.snapshot()?.step, run.isSlow(), keptTurns()]).toEqual([1, false, []]);
  });

  it('is made good when another child is signed in, without her token and without showing her anything', async () => {
    await answerOffline();
    expect(JSON.stringify({ ...localStorage })).not.toMatch(/"token"|Başkentler/);
    loadPage('next-child');
    await TestBed.inject(TurnOutbox).resume();
    expect(requests).toEqual([LATE_TURN]);
    expect([run.snapshot(), keptTurns()]).toEqual([null, []]);
  });

  it('does not resume a run whose last turn is still undelivered', async () => {
    await answerOffline();
    loadPage();
    takesLateTurns = false;
    await open(asking(0), snapshot(1));
    expect(run.snapshot()).toBeNull();
    takesLateTurns = true;
    await wait(2000);
    expect(run.snapshot()?.step).toBe(1);
    expect(requests.map(({ path }) => path)).toEqual(['late-turns', 'runs', 'late-turns', 'runs']);
  });

  it('delivers the turn after she has left the page, even with storage blocked', async () => {
    jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    await answerOffline();
    run.close();
    await wait(10_000);
    expect(sentTo('late-turns')).toEqual([LATE_TURN]);
    expect(turns()).toHaveLength(1);
  });

  it('delivers by its receipt an answer that was given as the lesson ended', async () => {
    await open(asking(0), refusal('not-signed-in'));
    run.send(ANSWER);
    await wait();
    expect(sentTo('late-turns')).toEqual([LATE_TURN]);
  });
});

describe('a refusal', () => {
  it('of a turn that another device has played past brings the present snapshot', async () => {
    await open(asking(0), refusal('log-diverged'), snapshot(5));
    run.send(ANSWER);
    await wait();
    expect(requests.at(-1).path).toBe('runs/run-1');
    expect([run.snapshot()?.step, run.failure(), keptTurns()]).toEqual([5, null, []]);
  });

  it('of the start is told, and not repeated', async () => {
    await open(refusal('not-found'));
    await wait(10_000);
    expect([run.failure(), run.isSlow(), requests.length]).toEqual(['not-found', false, 1]);
  });
});

describe('the goal', () => {
  it('is celebrated after the verdict, and nothing is dealt until she plays on', async () => {
    const dealing = snapshot(2, { view: { phase: 'dealing' }, ...goal(2) });
    await open(asking(0, goal(1)), snapshot(1, goal(2)), dealing, snapshot(3, goal(2)));
    run.send(ANSWER);
    await wait();
    expect(run.isCelebrating()).toBe(false);
    run.send({ type: 'next' });
    await wait(60_000);
    expect(run.isCelebrating()).toBe(true);
    expect(turns().flatMap(({ moves }) => moves)).not.toContainEqual(DEAL);

    run.playOn();
    await wait();
    expect(turns().at(-1).moves).toEqual([DEAL]);
    expect(run.isCelebrating()).toBe(false);
  });

  it('is not celebrated again when she returns to finished work', async () => {
    await open(battle(4, 'question', goal(2)), battle(5, 'question', goal(2)));
    run.send(ANSWER);
    await wait();
    expect([run.snapshot()?.step, run.isCelebrating()]).toEqual([5, false]);
  });
});
