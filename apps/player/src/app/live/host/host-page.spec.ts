import { TestBed } from '@angular/core/testing';
import { provideRouter, Router } from '@angular/router';
import { RouterTestingHarness } from '@angular/router/testing';
import { SITE_ROOT } from '@teneffus/client';
import { LiveRoom } from '@teneffus/client/live';
import { FakeRoom, roomInfo } from '@teneffus/client/live/testing';
import { LanguageChoice, provideI18n, provideTexts } from '@teneffus/ui/i18n';
import { SHELL_TEXTS } from '../../texts';
import { MODE_SCREENS } from '../modes/mode-screens';
import { hostKeyFor } from './host-keys';
import { HostPage } from './host-page';
import { HOST_TEXTS } from './texts';

const INVITATION = { pin: '482913', joinKey: 'join-key', publicUrl: 'http://okul.test/oyun' };
const cards = (count) =>
  Array.from({ length: count }, (_, seat) => ({ seat, name: `Oyuncu ${seat + 1}`, team: null, status: 'online' }));

let fake: FakeRoom;
let harness: RouterTestingHarness;

const all = (id) => [...document.querySelectorAll<HTMLElement>(`[data-testid="${id}"]`)];
const textOf = (id) => all(id)[0]?.textContent.trim();
const noticeKind = () => document.querySelector('tf-host-notice')?.getAttribute('data-kind');
const sent = () => fake.commands.map(({ id, ...command }) => command);
const settle = () => harness.fixture.whenStable();
const press = (key, target: Element = document.body) =>
  target.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));

async function visit(url) {
  TestBed.resetTestingModule();
  fake = new FakeRoom();
  TestBed.configureTestingModule({
    providers: [
      fake.providers(),
      provideI18n({ tr: () => SHELL_TEXTS.tr, en: () => SHELL_TEXTS.en }),
      provideRouter([{ path: 'host', component: HostPage, providers: [provideTexts(HOST_TEXTS)] }]),
      { provide: SITE_ROOT, useValue: 'http://localhost:4321/' },
    ],
  });
  await TestBed.inject(LanguageChoice).restore();
  harness = await RouterTestingHarness.create(url);
  await settle();
}

async function tell(update) {
  fake.tell(update);
  await settle();
}

async function host(room, update = {}) {
  await visit('/host#482913.host-key');
  await tell({ room: roomInfo({ role: 'board', ...room }), invitation: INVITATION, players: cards(3), ...update });
}

// The modes' own screens have their own tests. With none, the shell shows the players.
beforeEach(() => jest.replaceProperty(MODE_SCREENS, 'quiz-show', {}));
afterEach(() => {
  localStorage.clear();
  sessionStorage.clear();
});

describe('the host’s key', () => {
  it('leaves the address, and still opens the room after a reload', async () => {
    await host({ stage: 'lobby' });
    expect(TestBed.inject(Router).url).toBe('/host#482913');
    expect(fake.wires).toHaveLength(1);

    await visit('/host#482913');
    await tell({});
    expect(fake.wire.heard).toEqual([{ type: 'hello', key: 'host-key' }]);
  });

  it.each(['/host', '/host#482913', '/host#not-a-pin'])('is asked for at %s on another device', async (url) => {
    await visit(url);
    expect(noticeKind()).toBe('noKey');
    expect(fake.wires).toEqual([]);
  });

  it.each([
    ['board', 'remote'],
    ['remote', 'board'],
  ] as const)("is the board's in a new tab, after the %s and then the %s were opened", async (...roles) => {
    for (const role of roles) {
      await visit(`/host#482913.${role}-key`);
      await tell({ room: roomInfo({ role, stage: 'lobby' }), invitation: INVITATION, players: [] });
      expect(hostKeyFor('482913')).toBe(`${role}-key`);
    }
    sessionStorage.clear();
    expect(hostKeyFor('482913')).toBe('board-key');
  });

  it('is forgotten once its room is gone', async () => {
    await host({ stage: 'lobby' });
    fake.say({ dismissed: 'gone' });
    await settle();
    expect(noticeKind()).toBe('gone');
    expect(hostKeyFor('482913')).toBeNull();
  });
});

describe('the lobby', () => {
  it('shows the school’s address, or warns that its own works nowhere else', async () => {
    await host({ stage: 'lobby' });
    expect([textOf('room-address'), textOf('room-pin')]).toEqual(['okul.test/oyun/join', '482913']);
    expect(all('local-only')).toEqual([]);

    await tell({ invitation: { ...INVITATION, publicUrl: null } });
    expect(textOf('room-address')).toBe('localhost:4321/join');
    expect(all('local-only')).toHaveLength(1);
  });

  it('counts 5,000 players and draws only the latest', async () => {
    await host({ stage: 'lobby' }, { players: cards(5000) });
    expect(textOf('player-count')).toBe('5.000');
    expect(all('lobby-player').length).toBeLessThan(60);
    expect(all('lobby-player').at(-1).textContent).toBe('Oyuncu 5000');
  });
});

describe('during play', () => {
  it('takes a double tap on Next as one, though the room has answered in between', async () => {
    await host({}, { controls: { cue: 4, offers: ['next'] } });
    all('host-next')[0].click();
    fake.acknowledge(undefined, { controls: { cue: 5, offers: ['next'] } });
    all('host-next')[0].click();
    expect(sent()).toEqual([{ type: 'next', cue: 4 }]);
  });

  it('follows the keys for what the game offers, but not while she types', async () => {
    await host({}, { controls: { cue: 4, offers: ['add-time'] }, players: cards(30) });
    press('p', document.querySelector('input'));
    for (const key of ['ArrowRight', 's', '+', 'P']) press(key);
    expect(sent()).toEqual([{ type: 'add-time', cue: 4, ms: 15_000 }, { type: 'pause' }]);
  });

  it('finds a name that is typed without its Turkish letters', async () => {
    const [first, ...others] = cards(200);
    await host({}, { players: [{ ...first, name: 'Işıl Çağ' }, ...others] });
    const search = document.querySelector('input');
    search.value = 'isil cag';
    search.dispatchEvent(new Event('input'));
    await settle();
    expect(all('panel-player').map((player) => player.textContent.trim())).toEqual(['Işıl Çağ']);
  });

  it('offers to resume only once the database is back', async () => {
    await host({ pause: 'database' });
    press('p');
    expect([noticeKind(), all('notice-resume'), sent()]).toEqual(['database', [], []]);

    await tell({ room: roomInfo({ role: 'board', pause: 'interrupted' }) });
    expect(textOf('pause-notice')).toContain('Her şey kayıtlı');
    all('notice-resume')[0].click();
    expect(sent()).toEqual([{ type: 'resume' }]);
  });

  it('says that it is offline, and sends nothing that would arrive late', async () => {
    await host({}, { controls: { cue: 4, offers: ['next'] } });
    fake.drop();
    await settle();
    press('ArrowRight');
    expect(all('offline-notice')).toHaveLength(1);
    expect(TestBed.inject(LiveRoom).pending()).toEqual([]);
  });

  it('says why a command was refused', async () => {
    await host({}, { controls: { cue: 4, offers: ['skip'] } });
    press('s');
    fake.acknowledge('stale-cue');
    await settle();
    expect(textOf('refusal')).toContain('Oyun bu arada ilerlediği için');
  });

  it('fetches a screen that failed again when the network is back', async () => {
    const board = jest.fn().mockRejectedValueOnce(new Error('offline')).mockResolvedValue(HostPage);
    jest.replaceProperty(MODE_SCREENS, 'quiz-show', { board, player: board });
    await host({ stage: 'lobby' });
    expect(noticeKind()).toBe('notLoaded');

    fake.drop();
    await settle();
    window.dispatchEvent(new Event('online'));
    await tell({ room: roomInfo({ role: 'board', stage: 'lobby' }), invitation: INVITATION });
    expect([board.mock.calls.length, noticeKind()]).toEqual([2, undefined]);
  });
});
