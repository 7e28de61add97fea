import { TestBed } from '@angular/core/testing';
import { provideStore } from '@ngrx/store';
import { wordGame } from '@teneffus/games/word';
import { LocalRun, provideLocalRun } from './local-run';

const KEY = 'teneffus.run.word';
const CARD = { questionId: 'q', revision: 1, skill: 'set', clue: 'Hep kuzeyi gösterir', answer: 'pusula' };
const SETUP = { language: 'tr', hands: [[CARD]], gameMs: 300_000, guessMs: 30_000, order: 'alternate', peek: false };

function openPage() {
  TestBed.resetTestingModule();
  TestBed.configureTestingModule({ providers: [provideStore(), provideLocalRun(wordGame)] });
  const run = TestBed.inject(LocalRun);
  run.restore();
  return run;
}

function playOneLetter() {
  const run = openPage();
  run.startAsGuest(SETUP, { title: 'Set', seatNames: ['Aslanlar'] });
  jest.advanceTimersByTime(4000);
  run.send({ type: 'open-letter' });
  return run;
}

beforeEach(() => {
  jest.useFakeTimers();
  localStorage.clear();
});
afterEach(() => {
  jest.restoreAllMocks();
  jest.useRealTimers();
});

describe('LocalRun', () => {
  it('loses less than a second to a power cut, which gives no warning', () => {
    playOneLetter();
    jest.advanceTimersByTime(3900);
    const run = openPage();
    expect(run.isPaused()).toBe(true);
    expect(run.hosted().clockMs).toBe(7000);
    expect(run.view().question.value).toBe(500);
  });

  it.each([
    ['is cut short', (text) => text.slice(0, 60)],
    ['is something else', () => '[1, 2]'],
    ['has another format', (text) => text.replace('"format":1', '"format":2')],
    ['follows other rules', (text) => text.replace(/"rulesVersion":\d+/, '"rulesVersion":0')],
    ['has lost its words', (text) => text.replace('"hands"', '"feet"')],
    ['holds an illegal move', (text) => text.replace('open-letter', 'judge-right')],
  ])('drops a stored run that %s', (_, damage) => {
    playOneLetter();
    localStorage.setItem(KEY, damage(localStorage.getItem(KEY)));
    expect(openPage().view()).toBeNull();
    expect(localStorage.getItem(KEY)).toBeNull();
  });

  it('keeps a run for as long as the page when storage is blocked', () => {
    jest.spyOn(window, 'localStorage', 'get').mockImplementation(() => {
      throw new DOMException('Blocked', 'SecurityError');
    });
    const run = playOneLetter();
    run.suspend();
    expect(run.view()).toBeNull();
    run.restore();
    expect(run.view().question.value).toBe(500);
  });
});
