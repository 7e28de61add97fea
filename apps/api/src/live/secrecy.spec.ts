import type { RoomKeys, SetSummary } from '@teneffus/contracts';
import type { ShowBoardView, ShowPlayerView } from '@teneffus/games/quiz/show';
import type { Client } from '../testing/client';
import { LiveClient } from '../testing/live-client';
import { draftOf } from '../testing/samples';
import { TestSchool, WITH_ADMIN } from '../testing/test-school';
import { QUIZ_SHOW } from './modes/quiz-show';

const school = new TestSchool();
let teacher: Client;

beforeAll(async () => {
  await school.start(WITH_ADMIN);
  teacher = await school.teacher();
  // Every room gets the same seed, so that two of them shuffle alike.
  const draw = QUIZ_SHOW.draw.bind(QUIZ_SHOW);
  jest.spyOn(QUIZ_SHOW, 'draw').mockImplementation((drawing, request) => draw({ ...drawing, seed: 7 }, request));
});
afterAll(() => school.stop());

/** One of each type, with two keys that it could have. */
const QUESTIONS = [
  { type: 'choice', prompt: 'Başkent neresi?', choices: ['Ankara', 'Konya', 'Bursa', 'Van'], keys: ['Ankara', 'Van'] },
  { type: 'boolean', prompt: 'Ay bir yıldızdır.', keys: ['false', 'true'] },
  { type: 'text', prompt: 'Masallardaki kuş?', keys: ['zümrüdüanka', 'hüma'] },
  { type: 'number', prompt: 'Kaç?', keys: ['48151623', '42'] },
];
type Question = (typeof QUESTIONS)[number];

const explanationOf = ({ type }: Question, version: number) => `Gizli açıklama ${type} ${version}`;

/** A quiz show in teams. Ada gives each question's first key, and Can, who polls, gives its second. */
async function openShow(asked: Question[], version: 0 | 1) {
  const questions = asked.map((question, row) => {
    const { keys, ...content } = question;
    return { ...content, id: `q${row}`, answers: [keys[version]], explanation: explanationOf(question, version) };
  });
  const { id: setId } = await teacher.call<SetSummary>('POST', 'sets', { ...draftOf([]), questions });
  const request = { mode: 'quiz-show', setId, questionCount: asked.length, seconds: 120, teamCount: 2 };
  const keys = await teacher.call<RoomKeys>('POST', 'rooms', request);

  const board = await LiveClient.host<ShowBoardView>(school.baseUrl, keys);
  const ada = await LiveClient.join<ShowPlayerView>(school.baseUrl, keys, { nickname: 'Ada' });
  const can = await LiveClient.knock<ShowPlayerView>(school.baseUrl, keys, 'polling');
  await can.send({ type: 'join', as: { nickname: 'Can' } });
  // She never answers, so only the host reveals.
  const elif = await LiveClient.join<ShowPlayerView>(school.baseUrl, keys, { nickname: 'Elif' });
  const stranger = await LiveClient.knock<ShowPlayerView>(school.baseUrl, keys);
  await board.send({ type: 'start' });

  async function playUntilReveal() {
    while (board.view.phase !== 'asking') await board.press('next');
    const { number = 0, face } = board.view.question ?? {};
    const question = asked.find(({ type }) => type === face?.type) as Question;
    const refusals = [];
    for (const [place, pupil] of [ada, can].entries()) {
      refusals.push(await pupil.move({ question: number, given: question.keys[place] }));
      await board.until(() => board.view.answeredCount === place + 1);
      // Neither a second try nor one at the next question may tell her anything.
      refusals.push(await pupil.move({ question: number, given: question.keys[1 - place] }));
      refusals.push(await pupil.move({ question: number + 1, given: question.keys[0] }));
    }
    await elif.until(() => elif.view.phase === 'asking' && elif.view.question?.number === number);
    return { question, refusals };
  }
  return { keys, board, ada, can, elif, stranger, playUntilReveal };
}

/** What differs between any two rooms: times, ids and ways in. */
const INCIDENTAL = ['at', 'opensAtMs', 'endsAtMs', 'acks', 'invitation'];

/** Every value that each part has had, in order, however the server grouped them into messages. */
function historyOf({ received }: LiveClient): Record<string, unknown[]> {
  const history: Record<string, unknown[]> = {};
  for (const text of received) {
    const { view = {}, players = [], events = [], ...parts } = JSON.parse(text);
    const lists = [...players.map((card) => [`seat ${card.seat}`, card]), ...events.map((event) => ['event', event])];
    for (const [name, value] of [...Object.entries(parts), ...Object.entries(view), ...lists]) {
      if (!INCIDENTAL.includes(name)) (history[name] ??= []).push(value);
    }
  }
  return history;
}

describe('a quiz show', () => {
  it('sends no key or explanation to a pupil or the board before its reveal', async () => {
    const { keys, board, ada, can, elif, stranger, playUntilReveal } = await openShow(QUESTIONS, 0);
    const everybody = [board, ada, can, elif, stranger];
    const heardBy = (devices: LiveClient[]) => devices.flatMap(({ received }) => received).join('\n');

    for (const revealedCount of QUESTIONS.keys()) {
      const { question } = await playUntilReveal();
      const [key, explanation] = [question.keys[0], explanationOf(question, 0)];
      const reloadedBoard = await LiveClient.host(school.baseUrl, keys);

      expect(heardBy([...everybody, reloadedBoard])).not.toContain(explanation);
      for (const device of [board, ada, can, elif]) {
        expect(heardBy([device]).match(/"answers":/g) ?? []).toHaveLength(revealedCount);
      }
      // Ada knows what she has typed. A choice's text is on every screen anyway.
      if (['text', 'number'].includes(question.type)) {
        expect(heardBy([board, can, elif, stranger, reloadedBoard])).not.toContain(key);
      }

      await board.press('next');
      for (const device of [board, ada, can, elif]) {
        await device.until(() => device.view.key);
        expect(device.view.key).toMatchObject({ answers: [key], explanation });
      }
      expect([ada, can].map(({ view }) => view.outcome?.verdict)).toEqual(['right', 'wrong']);
    }
    expect(stranger.view).toEqual({});
  });

  it.each(QUESTIONS)('sends the same until the reveal, whichever key a $type question has', async (question) => {
    async function record(version: 0 | 1) {
      const { board, ada, can, elif, playUntilReveal } = await openShow([question], version);
      const { refusals } = await playUntilReveal();
      const adaAgain = await ada.again();
      const before = { refusals, histories: [board, ada, adaAgain, can, elif].map(historyOf) };
      await board.press('next');
      await adaAgain.until(() => adaAgain.view.outcome);
      return { before, verdict: adaAgain.view.outcome?.verdict };
    }
    const [first, second] = await Promise.all([record(0), record(1)]);

    expect(second.before).toEqual(first.before);
    expect(first.before.histories[1]).toMatchObject({ given: [null, question.keys[0]] });
    expect([first.verdict, second.verdict]).toEqual(['right', 'wrong']);
  });

  it('tells a pupil what she needs in three updates and an acknowledgement, within 1.2 kB', async () => {
    const prompt = 'Kurtuluş Savaşı’nın yönetildiği ve 1923’te başkent olan şehir hangisidir?';
    const question = { ...QUESTIONS[0], prompt };
    const { board, ada, playUntilReveal } = await openShow([question, question], 0);
    const reveal = async () => {
      await board.press('next');
      await ada.until(() => ada.view.outcome);
    };
    await playUntilReveal();
    await reveal();

    const from = ada.received.length;
    const move = { question: 2, given: 'Ankara' };
    while (board.view.phase !== 'asking') await board.press('next');
    await ada.until(() => ada.view.phase === 'asking');
    await ada.move(move);
    await reveal();

    const exchange = [...ada.received.slice(from), JSON.stringify({ type: 'move', id: 'x'.repeat(24), move })];
    expect(exchange.length).toBeLessThanOrEqual(5);
    expect(Buffer.byteLength(exchange.join(''))).toBeLessThan(1200);
  });
});
