import type { RoomKeys, SetSummary } from '@teneffus/contracts';
import type { BuzzerView } from '@teneffus/games/word/buzzer';
import type { Client } from '../../testing/client';
import { LiveClient } from '../../testing/live-client';
import { draftOf } from '../../testing/samples';
import { TestSchool, WITH_ADMIN } from '../../testing/test-school';

const school = new TestSchool();
let teacher: Client;

beforeAll(async () => {
  await school.start(WITH_ADMIN);
  teacher = await school.teacher();
});
afterAll(() => school.stop());

async function openRoom(question: object) {
  const questions = [{ id: 'q1', prompt: 'Bir soru', ...question }];
  const { id: setId } = await teacher.call<SetSummary>('POST', 'sets', draftOf([], { questions }));
  const request = { mode: 'word-buzzer', setId, wordCount: 1, gameSeconds: 600, guessSeconds: 120 };
  return teacher.call<RoomKeys>('POST', 'rooms', request);
}

it('gives a word to one of those who buzz at once, and sends its letters to the remote alone', async () => {
  const keys = await openRoom({ type: 'text', answers: ['çöğüş'] });
  const board = await LiveClient.host<BuzzerView>(school.baseUrl, keys);
  const remote = await LiveClient.host<BuzzerView>(school.baseUrl, keys, 'remote');
  const pupils = await Promise.all(
    ['Ada', 'Can', 'Efe'].map((nickname) => LiveClient.join<BuzzerView>(school.baseUrl, keys, { nickname })),
  );
  const classroom = [board, ...pupils];
  const allSee = (phase: string) => Promise.all(classroom.map((each) => each.until(() => each.view.phase === phase)));

  await board.send({ type: 'start' });
  await allSee('question');
  const refusals = await Promise.all(
    pupils.map((each) => each.move({ type: 'buzz', word: 1, pressedAtMs: each.told.at })),
  );
  expect([...refusals].sort()).toEqual(['too-late', 'too-late', undefined]);
  await allSee('guess');
  const first = pupils[refusals.indexOf(undefined)];
  expect(board.view.guess.seat).toBe(first.told.me.seat);
  for (const type of ['judge-right', 'show-word']) expect(await first.move({ type, word: 1 })).toBe('invalid');

  await remote.until(() => remote.view.answer === 'ÇÖĞÜŞ');
  for (const { received } of classroom) expect(received.join()).not.toMatch(/çöğüş|"[çöğüş]"/iu);
  await remote.move({ type: 'judge-right', word: 1 });
  await allSee('reveal');
  for (const { view } of classroom) expect(view.lastWord).toMatchObject({ word: 'ÇÖĞÜŞ', points: 500 });
});

it('refuses a set that has no word', async () => {
  await expect(openRoom({ type: 'number', answers: ['12'] })).rejects.toThrow('not-enough-words');
});
