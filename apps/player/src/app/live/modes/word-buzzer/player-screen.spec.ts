import { ApplicationInitStatus } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { LiveRoom } from '@teneffus/client/live';
import { FakeRoom, roomInfo } from '@teneffus/client/live/testing';
import { Table } from '@teneffus/engine';
import { buzzerGame } from '@teneffus/games/word/buzzer';
import { provideI18n } from '@teneffus/ui/i18n';
import { BuzzerPlayerScreen } from './player-screen';

const ROOM = roomInfo({ mode: 'word-buzzer', teamCount: 2, showsQuestion: false });
const CARD = { questionId: 'q1', revision: 1, skill: 's', clue: 'Bir meyve', answer: 'elma' };
const SETUP = {
  ...{ language: 'tr', hands: [[CARD]], gameMs: 300_000, guessMs: 30_000, order: 'alternate', peek: false },
  ...{ teamCount: 2, advancesAlone: false },
};

/** Seat 0's screen, with the word open. */
function openScreen() {
  sessionStorage.clear();
  localStorage.clear();
  const fake = new FakeRoom();
  TestBed.configureTestingModule({ providers: [fake.providers(), provideI18n({ tr: () => ({}), en: () => ({}) })] });
  const room = TestBed.inject(LiveRoom);
  room.open({ pin: '123456', key: 'join-key', secret: 'a-secret-of-her-device' });

  const table = new Table(buzzerGame, SETUP, 1);
  for (const seat of [0, 1]) table.send({ type: 'join', timeFactor: 1, fewerChoices: false }, seat);
  table.send({ type: 'start' });
  table.wait(500);

  const fixture = TestBed.createComponent(BuzzerPlayerScreen);
  const find = (id) => (fixture.detectChanges(), fixture.nativeElement.querySelector(`[data-testid=${id}]`));
  const me = { seat: 0, name: 'Ada', team: 0, largeText: false };
  const tell = (changes = {}) => fake.tell({ at: table.nowMs, room: { ...ROOM, ...changes }, me, view: table.view(0) });
  tell();
  return {
    ...{ fake, room, table, tell, find },
    touch: () => find('buzzer').dispatchEvent(new Event('pointerdown')),
    key: (init) => (
      find('buzzer'),
      document.body.dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, ...init }))
    ),
  };
}

it('buzzes once as the finger goes down, however often she taps', () => {
  const { fake, touch } = openScreen();
  touch();
  touch();
  expect(fake.commands).toMatchObject([{ move: { type: 'buzz', word: 1 } }]);
});

it('takes the space bar, but not one that is held down', () => {
  const { fake, key } = openScreen();
  key({ key: ' ', repeat: true });
  expect(fake.commands).toHaveLength(0);
  key({ key: ' ' });
  expect(fake.commands).toHaveLength(1);
});

it.each([
  ['paused', ({ tell }) => tell({ pause: 'host' })],
  ['offline', ({ fake }) => fake.drop()],
])('keeps no buzz for later while %s', (_, interrupt) => {
  const screen = openScreen();
  interrupt(screen);
  screen.touch();
  screen.key({ key: ' ' });
  expect(screen.room.pending()).toEqual([]);
});

it('does not cheer for another team’s word', async () => {
  const { table, tell, find } = openScreen();
  await TestBed.inject(ApplicationInitStatus).donePromise;
  table.send({ type: 'buzz', word: 1, pressedAtMs: 500 }, 1);
  table.send({ type: 'judge-right', word: 1 });
  tell();
  expect(find('news').textContent).toContain('Yunuslar bildi');
});
