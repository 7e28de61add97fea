import { TestBed } from '@angular/core/testing';
import { provideStore } from '@ngrx/store';
import { LocalRun, provideLocalRun } from '@teneffus/client/run';
import { OpenApi } from '@teneffus/client/saving';
import { campaignsOf, combatGame } from '@teneffus/games/combat';
import { STARTER_TABLE } from '@teneffus/games/combat/starter';
import { skillsOfGrade } from '@teneffus/questions/arithmetic';
import { Campaign } from './campaign';
import { BattleChoices } from './choices';
import { SetDealing } from './set-dealing';

const SETUP = campaignsOf(STARTER_TABLE)(1);
const setOf = (title, ...questions) => ({
  ...{ id: title, title, language: 'tr', forgivesLetters: false, forgivesSlip: false },
  questions: questions.map((question, row) => ({ id: `q${row}`, revision: 0, skill: 'set', ...question })),
});
const CITY = { type: 'text', prompt: 'Güller şehri?', answers: ['Isparta'], explanation: 'Gül yağı', seconds: 10 };
const CITIES = setOf('Şehirler', CITY);
const PRIMES = setOf('Asallar', { type: 'choice', prompt: 'Asal?', choices: [...'24689'], answers: ['2'] });

/** As after a reload: only storage is left. */
function openPage() {
  TestBed.resetTestingModule();
  const post = async (_, { grade }) => ({
    ok: true,
    body: { setup: SETUP, seed: 5, version: 1, ticket: grade && 'ticket' },
  });
  TestBed.configureTestingModule({
    providers: [
      ...[provideStore(), provideLocalRun(combatGame), BattleChoices, Campaign, SetDealing],
      { provide: OpenApi, useValue: { post } },
    ],
  });
  const [run, campaign, choices] = [LocalRun, Campaign, BattleChoices].map((token) => TestBed.inject(token));
  campaign.restore();
  return { run, campaign, choices };
}

function wait(ms) {
  TestBed.tick();
  jest.advanceTimersByTime(ms);
  TestBed.tick();
}

async function beginSet(set, page = openPage()) {
  page.campaign.leave();
  page.choices.source.set('set');
  page.choices.set.set(set);
  await page.campaign.begin();
  return page;
}

function reachQuestion({ run }) {
  const dealing = TestBed.inject(SetDealing);
  wait(0);
  while (run.view().phase.kind !== 'question') {
    run.send({ type: 'proceed' });
    wait(100);
  }
  return dealing;
}

/** What a browser holds from before the battle took sets: a ranked run, paused at a sum on layer 3. */
function storeOlderCampaign() {
  const setup = { ...SETUP, from: { layer: 3, combo: 12, defeats: 0 } };
  const ranked = { ticket: 'older', seed: 9, grade: 3, version: 1 };
  const proceeds = setup.foes[2][0].ability ? 2 : 1;
  const inputs = [
    ...Array(proceeds).fill({ type: 'proceed' }),
    { type: 'asked', question: { id: 'mul:7x8', revision: 0, skill: skillsOfGrade(3)[0] }, limitMs: null },
  ].map((intent, at) => ({ ...intent, id: `i${at}`, seat: -1, atMs: 0 }));
  const run = { game: 'battle', rulesVersion: 1, setup, seed: 9, inputs };
  const hosted = { id: 'r', kind: 'guest', token: null, title: '', className: '', seatNames: [], clockMs: 0, run };
  localStorage.setItem('teneffus.run.battle', JSON.stringify({ format: 1, ...hosted }));
  localStorage.setItem(
    'teneffus.battle-campaign',
    JSON.stringify({ format: 1, setup, skills: skillsOfGrade(3), ranked }),
  );
}

function expectOlderRun({ run, campaign }) {
  expect(run.view()).toMatchObject({ combo: 12, phase: { question: { id: 'mul:7x8' } } });
  expect(campaign.checkpoint().layer).toBe(3);
  expect(campaign.ranked().ticket).toBe('older');
}

beforeEach(() => {
  jest.useFakeTimers();
  localStorage.clear();
});
afterEach(() => {
  jest.restoreAllMocks();
  jest.useRealTimers();
});

describe('a campaign', () => {
  it('opens as it was stored before the battle took sets', () => {
    storeOlderCampaign();
    expectOlderRun(openPage());
  });

  it('keeps its paused run, and its ranking, while the other is played', async () => {
    storeOlderCampaign();
    const face = reachQuestion(await beginSet(PRIMES)).round().face;

    let page = openPage();
    expect(page.campaign.ranked()).toBeNull();
    page.campaign.leave();
    page.choices.source.set('arithmetic');
    page.campaign.carryOn();
    expectOlderRun(page);

    page = openPage();
    expectOlderRun(page);
    page.campaign.leave();
    page.choices.source.set('set');
    expect(page.campaign.hasProgress()).toBe(true);
    page.campaign.carryOn();
    expect(TestBed.inject(SetDealing).round().face).toEqual(face);
  });

  it('of a set goes on from its checkpoint, with the teacher’s corrections', async () => {
    const page = await beginSet(CITIES);
    const dealing = reachQuestion(page);
    while (page.run.view().checkpoint.layer === 1) {
      page.run.send({ type: 'proceed' });
      dealing.answer('ISPARTA');
      wait(700);
    }
    page.run.close();

    const { run, campaign, choices } = openPage();
    const corrected = setOf('Şehirler', { ...CITY, prompt: 'Gülleriyle ünlü şehir?' });
    choices.source.set('set');
    choices.set.set(corrected);
    campaign.carryOn();
    expect(run.view().checkpoint.layer).toBe(2);
    expect(openPage().campaign.set()).toEqual(corrected);
  });

  it('is played though storage refuses it, and its run is not taken for an earlier set’s', async () => {
    const page = await beginSet(CITIES);
    const { setItem } = Storage.prototype;
    jest.spyOn(Storage.prototype, 'setItem').mockImplementation(function (key, value) {
      if (key.endsWith('campaign')) throw new DOMException('Full', 'QuotaExceededError');
      setItem.call(this, key, value);
    });
    await beginSet(PRIMES, page);
    expect(page.campaign.isUnsaved()).toBe(true);
    expect(reachQuestion(page).round().face.prompt).toBe('Asal?');
    expect(openPage().run.view()).toBeNull();
  });

  it.each([
    ['is cut short', (text) => text.slice(0, 60)],
    ['has no questions', (text) => text.replace(/"questions":.*/, '"questions":[]}}')],
    ['has lost its answers', (text) => text.replace('"answers"', '"guesses"')],
    ['is another set’s', (text) => text.replaceAll('Şehirler', 'Köyler')],
  ])('of a set drops its run when what is stored %s, and costs the other nothing', async (_, damage) => {
    storeOlderCampaign();
    reachQuestion(await beginSet(CITIES));
    const key = 'teneffus.battle-set-campaign';
    localStorage.setItem(key, damage(localStorage.getItem(key)));

    const page = openPage();
    expect(page.run.view()).toBeNull();
    page.campaign.carryOn();
    expectOlderRun(page);
  });
});

describe('dealing a set', () => {
  it('reveals the key only once the question is answered', async () => {
    const dealing = reachQuestion(await beginSet(CITIES));
    expect(JSON.stringify(dealing.round())).not.toMatch(/Isparta|Gül yağı/);
    dealing.answer('Burdur');
    expect(dealing.round().verdict).toEqual({
      answers: ['Isparta'],
      explanation: 'Gül yağı',
      given: 'Burdur',
      right: false,
    });
  });

  it('asks a set’s only question afresh after showing the hit, and takes one answer for each asking', async () => {
    const page = await beginSet(CITIES);
    const dealing = reachQuestion(page);
    const { face } = dealing.round();
    dealing.answer('Isparta');
    wait(300);
    dealing.answer('Isparta');
    expect(page.run.view().combo).toBe(1);
    expect(dealing.round().face).toBe(face);
    wait(400);
    expect(dealing.round().verdict).toBeNull();
    expect(dealing.round().face).not.toBe(face);
  });

  it.each([
    ['usual', 10_000],
    ['double', 20_000],
    ['off', null],
  ])('at the %s pace gives a question of ten seconds %s ms', async (pace, limitMs) => {
    const page = await beginSet(CITIES);
    page.choices.pace.set(pace);
    reachQuestion(page);
    const { askedAtMs, endsAtMs } = page.run.view().phase;
    expect(endsAtMs && endsAtMs - askedAtMs).toBe(limitMs);
  });
});
