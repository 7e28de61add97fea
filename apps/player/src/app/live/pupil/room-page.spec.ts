import { TestBed } from '@angular/core/testing';
import { provideRouter, Router } from '@angular/router';
import { RouterTestingHarness } from '@angular/router/testing';
import { LiveRoom } from '@teneffus/client/live';
import { FakeRoom, roomInfo } from '@teneffus/client/live/testing';
import { provideI18n } from '@teneffus/ui/i18n';
import { SHELL_TEXTS } from '../../texts';
import { keepHostKey } from '../host/host-keys';
import { ROOM_ROUTES } from './room.routes';

const LINK = '/room#123456.join-key';
const LOBBY = roomInfo({ stage: 'lobby' });
const DOOR = { isFull: false, names: [], freed: [] };
const ECE = { seat: 0, name: 'Ece', team: null, largeText: false };

let fake: FakeRoom;
let harness: RouterTestingHarness;

function find(testId: string) {
  harness.detectChanges();
  return harness.routeNativeElement.querySelector<HTMLInputElement>(`[data-testid="${testId}"]`);
}
const text = () => (harness.detectChanges(), harness.routeNativeElement.textContent);
const secret = () => fake.wire.heard[0]['secret'];
const address = () => TestBed.inject(Router).url;
const atDoor = (info = {}, door = {}) => fake.tell({ room: { ...LOBBY, ...info }, door: { ...DOOR, ...door } });
const seatHer = () => fake.tell({ room: LOBBY, me: ECE, door: null });

async function loadPage(url: string) {
  TestBed.resetTestingModule();
  fake = new FakeRoom();
  const routes = [
    { path: 'room', children: ROOM_ROUTES },
    { path: 'join', children: [] },
  ];
  const i18n = provideI18n({ tr: () => SHELL_TEXTS.tr, en: () => SHELL_TEXTS.en });
  TestBed.configureTestingModule({ providers: [fake.providers(), provideRouter(routes), i18n] });
  harness = await RouterTestingHarness.create(url);
  await harness.fixture.whenStable();
}

function typeNickname(nickname: string) {
  find('nickname').value = nickname;
  find('join').click();
}

async function joinAsEce() {
  await loadPage(LINK);
  atDoor();
  typeNickname('Ece');
  fake.acknowledge(undefined, { me: ECE, door: null });
  return secret();
}

beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
});
afterEach(() => jest.restoreAllMocks());

describe('her seat', () => {
  it('comes back unasked after a reload, with no key in the address and no name in storage', async () => {
    const hers = await joinAsEce();
    expect(address()).toBe('/room#123456');
    expect(JSON.stringify([localStorage, sessionStorage])).not.toContain('Ece');

    await loadPage(address());
    seatHer();
    expect([secret(), find('my-name').textContent]).toEqual([hers, 'Ece']);
  });

  it.each([
    ['the PIN is typed again', LINK, () => undefined],
    ['the tab was closed', '/room#123456', () => sessionStorage.clear()],
  ])('is asked about when %s, and outlasts a wrong "no"', async (_, url, before) => {
    const hers = await joinAsEce();
    before();
    await loadPage(url);
    seatHer();
    expect(find('my-name')).toBeNull();
    find('not-me').click();
    atDoor();
    expect(secret()).not.toBe(hers);

    await loadPage(LINK);
    seatHer();
    find('its-me').click();
    expect([secret(), find('my-name').textContent]).toEqual([hers, 'Ece']);
  });

  it('is not tried in a later room with the same PIN', async () => {
    const hers = await joinAsEce();
    await loadPage('/room#123456.another-key');
    atDoor();
    expect(secret()).not.toBe(hers);
  });

  it('is forgotten with its room, or after five newer ones', async () => {
    await joinAsEce();
    fake.say({ dismissed: 'gone' });
    expect(text()).toContain('Bu oda kapanmış');
    await loadPage('/room#123456');
    expect(address()).toBe('/join');

    sessionStorage.clear();
    for (const pin of [1, 2, 3, 4, 5, 6]) await loadPage(`/room#${pin}.key`);
    await loadPage('/room#1');
    expect(address()).toBe('/join');
  });

  it('keeps the key in the address where storage is blocked', async () => {
    jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new Error('Blocked');
    });
    await joinAsEce();
    expect([address(), find('my-name').textContent]).toEqual([LINK, 'Ece']);
  });

  it('once removed, does not shut out the next child at that computer', async () => {
    await joinAsEce();
    fake.say({ dismissed: 'removed' });
    expect(text()).not.toContain('Ben başka biriyim');
    await loadPage(LINK);
    fake.say({ dismissed: 'removed' });
    expect(text()).toContain('Ben başka biriyim');
  });

  it('is offered second to a device that has hosted the room', async () => {
    keepHostKey('123456', 'board-key');
    await loadPage(LINK);
    expect([find('back-to-board').getAttribute('href'), fake.wires]).toEqual(['/host#123456', []]);
    find('as-player').click();
    atDoor();
    expect(find('nickname')).not.toBeNull();
  });
});

describe('the door', () => {
  beforeEach(() => loadPage(LINK));

  it.each([
    [{ isLocked: true }, {}, 'Oda kilitli'],
    [{}, { isFull: true }, 'Oda dolu'],
    [{ stage: 'over' }, {}, 'Bu oyun bitti'],
  ])('says why it is shut: %j %j', (info, door, words) => {
    atDoor(info, door);
    expect([find('door-closed').textContent, find('join')]).toEqual([expect.stringContaining(words), null]);
  });

  it('offers a freed seat even when it is locked', () => {
    atDoor({ isLocked: true }, { freed: [{ seat: 4, name: 'Can' }] });
    find('door-name').click();
    find('its-me').click();
    expect(fake.commands).toMatchObject([{ type: 'join', as: { seat: 4 } }]);
  });

  it('asks for no name where names are handed out', () => {
    atDoor({ generatesNames: true });
    find('join').click();
    expect([find('nickname'), fake.commands[0]['as']]).toEqual([null, {}]);
  });

  it('keeps a refused nickname for mending', () => {
    atDoor();
    typeNickname(' !!! ');
    fake.acknowledge('nickname-refused');
    expect(fake.commands).toMatchObject([{ as: { nickname: '!!!' } }]);
    expect([text(), find('nickname').value]).toEqual([expect.stringContaining('Bu ad olmaz'), ' !!! ']);
  });
});

describe('once she is seated', () => {
  beforeEach(joinAsEce);

  it.each([
    [undefined, 'Ulaştı'],
    ['too-late', 'Yetişmedi'],
    ['already-answered', 'Sayılmadı'],
  ])('she is told what became of an answer that met %s', (refusal, words) => {
    expect(find('delivery').textContent).toBe('');
    harness.routeDebugElement.injector.get(LiveRoom).move('Ankara');
    expect(find('delivery').textContent).toContain('Gönderiliyor');
    fake.acknowledge(refusal);
    expect(find('delivery').textContent).toContain(words);
  });

  it.each([
    ['host', 'Öğretmen oyunu duraklattı'],
    ['interrupted', 'puanın duruyor'],
    ['database', 'kayıt yapamıyor'],
  ] as const)('a pause by %s is explained', (pause, words) => {
    fake.tell({ room: roomInfo({ pause }) });
    expect(find('pause-notice').textContent).toContain(words);
  });
});
