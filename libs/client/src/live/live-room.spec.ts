import { TestBed } from '@angular/core/testing';
import { LiveRoom } from './live-room';
import { FakeRoom, roomInfo } from './testing';

const HER = { pin: '123456', key: 'join-key', secret: 'her-secret-0123456789' };
const HOST = { pin: '123456', key: 'board-key' };
const ME = { seat: 3, name: 'Ece', team: null, largeText: false };

let fake: FakeRoom;
let room: LiveRoom;

const wait = (ms) => jest.advanceTimersByTime(ms);
const movesSent = () => fake.commands.map((command) => command['move']);
const transports = () => fake.wires.map(({ transport }) => transport);
const greet = (changes = {}) => fake.tell({ room: roomInfo(), me: ME, ...changes });
const wake = () => document.dispatchEvent(new Event('visibilitychange'));

/** Keeps only what is in storage. */
function loadPage(entry) {
  TestBed.resetTestingModule();
  jest.clearAllTimers();
  fake = new FakeRoom();
  TestBed.configureTestingModule({ providers: [fake.providers()] });
  room = TestBed.inject(LiveRoom);
  room.open(entry);
}

function reconnect(changes = {}) {
  fake.drop();
  wait(500);
  greet(changes);
}

beforeEach(() => {
  jest.useFakeTimers();
  sessionStorage.clear();
  loadPage(HER);
});
afterEach(() => {
  room.close();
  jest.restoreAllMocks();
  jest.useRealTimers();
});

describe('what the room tells', () => {
  it('merges the parts that changed, and starts afresh on a new connection', () => {
    greet({ view: { question: 1, score: 0 } });
    fake.tell({ view: { score: 900 } });
    expect([room.me(), room.view()]).toEqual([ME, { question: 1, score: 900 }]);

    reconnect({ view: { question: 2 } });
    expect(room.view()).toEqual({ question: 2 });
  });

  it('drops her view with her seat', () => {
    greet({ view: { score: 900 } });
    fake.tell({ me: null, door: { isFull: false, names: [], freed: [] } });
    expect([room.me(), room.view()]).toEqual([null, null]);
  });

  it('keeps the host’s cards by seat', () => {
    const card = (seat, name) => ({ seat, name, team: null, status: 'online' as const });
    loadPage(HOST);
    fake.tell({ players: [card(0, 'Ece'), card(1, 'Can')] });
    fake.tell({ players: [card(2, 'Su'), card(0, 'Ece K.')] });
    expect(room.players().map(({ name }) => name)).toEqual(['Ece K.', 'Can', 'Su']);
  });

  it('gives events once the view that came with them is in place', () => {
    const seen = [];
    room.events$.subscribe((event) => seen.push([event.type, room.view()]));
    greet({ view: { score: 5 }, events: [{ type: 'revealed' }] });
    expect(seen).toEqual([['revealed', { score: 5 }]]);
  });
});

describe('the link', () => {
  it('says hello first', () => {
    room.move('early');
    greet();
    expect(fake.wire.heard).toMatchObject([{ type: 'hello', key: HER.key, secret: HER.secret }, { move: 'early' }]);
    expect([fake.wire.pin, room.link()]).toEqual([HER.pin, 'online']);
  });

  it.each([
    ['refuses', () => fake.drop()],
    ['stalls', () => wait(3000)],
    ['opens and then stalls', () => (fake.wire.listener.opened(), wait(8000))],
  ])('polls, with no alarm, where a proxy %s a WebSocket', (_, fail) => {
    fail();
    expect([room.link(), fake.wires[0].isHungUp]).toEqual(['connecting', true]);
    greet();
    reconnect();
    expect(transports()).toEqual(['websocket', 'polling', 'polling']);
  });

  it.each([
    [0, [500, 1000, 2000, 2500, 2500]],
    [1, [1000, 2000, 4000, 5000, 5000]],
  ])('waits longer after each failure, up to a limit, when chance gives %d', (chance, expected) => {
    jest.spyOn(Math, 'random').mockReturnValue(chance);
    const waits = expected.map(() => {
      fake.drop();
      fake.drop();
      const since = performance.now();
      jest.advanceTimersToNextTimer();
      return performance.now() - since;
    });
    expect([waits, room.link()]).toEqual([expected, 'offline']);
  });

  it('dials at once when the network returns, unless it is online', () => {
    greet();
    window.dispatchEvent(new Event('online'));
    fake.drop();
    expect(fake.wires).toHaveLength(1);
    window.dispatchEvent(new Event('online'));
    expect(fake.wires).toHaveLength(2);
  });

  it('takes an unanswered command for a dead link, but not while the database is away', () => {
    greet({ room: roomInfo({ pause: 'database' }) });
    room.move('a');
    wait(60_000);
    expect(room.link()).toBe('online');

    fake.tell({ room: roomInfo() });
    wait(5000);
    expect(room.link()).toBe('offline');
  });

  it.each([
    ['a dismissal', () => fake.say({ dismissed: 'removed' })],
    ['she has left', () => room.close()],
  ])('stays away after %s', (_, end) => {
    greet();
    room.move('a');
    end();
    wake();
    window.dispatchEvent(new Event('online'));
    wait(60_000);
    expect([fake.wires.length, fake.wire.isHungUp, room.pending()]).toEqual([1, true, []]);
  });
});

describe('commands', () => {
  beforeEach(() => greet());

  it('go again in order and under the same ids, until they are acknowledged', () => {
    room.move('a');
    fake.acknowledge();
    room.move('b');
    room.move('c');
    const [, ...unanswered] = fake.commands;
    reconnect();
    expect([fake.commands, room.pending()]).toEqual([unanswered, unanswered]);

    fake.tell({ acks: [{ id: unanswered[0].id }, { id: unanswered[1].id, refused: 'too-late' }] });
    expect([room.pending(), room.lastRefusal()]).toEqual([[], { command: unanswered[1], reason: 'too-late' }]);
  });

  it('outlast a reload, for the same seat alone', () => {
    room.move('a');
    const sent = fake.commands;
    loadPage(HER);
    greet();
    expect(fake.commands).toEqual(sent);

    loadPage({ ...HER, secret: 'the-next-child-0123456789' });
    expect(room.pending()).toEqual([]);
  });

  it('wait out a pause in their order', () => {
    room.move('a');
    fake.acknowledge('paused', { room: roomInfo({ pause: 'host' }) });
    room.move('b');
    wait(60_000);
    expect([movesSent(), room.lastRefusal(), room.link()]).toEqual([['a'], null, 'online']);

    fake.tell({ room: roomInfo() });
    expect(movesSent()).toEqual(['a', 'a', 'b']);
    expect(fake.commands[1].id).toBe(fake.commands[0].id);
  });

  it('keep under the server’s rate, however many have piled up', () => {
    const moves = Array.from({ length: 120 }, (_, move) => move);
    fake.drop();
    for (const move of moves) room.move(move);
    reconnect();
    for (const second of [0, 1, 2, 3]) {
      expect(fake.commands.length).toBeLessThan(100 + 30 * second);
      wait(1000);
    }
    expect(movesSent()).toEqual(moves);
  });

  it('are refused here when they are too large to send', () => {
    room.move('ş'.repeat(4000));
    expect(room.lastRefusal()?.reason).toBe('invalid');
    room.move('a');
    expect(movesSent()).toEqual(['a']);
  });

  it('of the host outlast a short drop', () => {
    loadPage(HOST);
    greet();
    room.send({ type: 'pause' });
    reconnect();
    expect(fake.commands).toMatchObject([{ type: 'pause' }]);
  });

  it.each([
    ['a long wait', () => wait(10_000), 'expired'],
    ['a sleep', wake, 'expired'],
    ['a reload', () => loadPage(HOST), undefined],
  ])('of the host are dropped after %s', (_, pass, reason) => {
    loadPage(HOST);
    room.send({ type: 'start' });
    room.move('right');
    pass();
    greet();
    expect([fake.commands, room.lastRefusal()?.reason]).toEqual([[], reason]);
  });
});

describe('the clock', () => {
  beforeEach(() => greet({ at: 10_000 }));

  it('follows the update that was least delayed, whatever the date on the device', () => {
    jest.setSystemTime(0);
    wait(1000);
    expect(room.clockMs()).toBe(11_000);
    fake.tell({ at: 10_400 });
    expect(room.clockMs()).toBe(11_000);
    fake.tell({ at: 11_050 });
    wait(100);
    expect(room.clockMs()).toBe(11_150);
  });

  it.each([{ pause: 'host' }, { stage: 'over' }, { stage: 'lobby' }] as const)('stands still with %j', (changes) => {
    fake.tell({ at: 10_000, room: roomInfo(changes) });
    wait(4000);
    expect(room.clockMs()).toBe(10_000);
    fake.tell({ at: 10_000, room: roomInfo() });
    wait(200);
    expect(room.clockMs()).toBe(10_200);
  });

  it('runs on offline, and is set back if the room stood still meanwhile', () => {
    fake.drop();
    wait(2000);
    expect(room.clockMs()).toBe(12_000);
    greet({ at: 10_500 });
    expect(room.clockMs()).toBe(10_500);
  });

  it('is asked for again when the tab wakes', () => {
    wake();
    expect([fake.wires.length, room.link()]).toEqual([2, 'connecting']);
    greet({ at: 70_000 });
    expect(room.clockMs()).toBe(70_000);
  });
});
