import { TestBed } from '@angular/core/testing';
import { LanguageChoice, provideI18n } from '../i18n';
import { describeTexts } from '../testing';
import { LivePodium } from './live-podium';
import { MyPlace } from './my-place';
import { RANKING_TEXTS } from './texts';

const ranked = (scores) =>
  scores.map((score, key) => ({ key, name: `Oyuncu ${key + 1}`, score, rank: scores.indexOf(score) + 1 }));

async function draw(component, inputs) {
  const fixture = TestBed.createComponent(component);
  for (const [name, value] of Object.entries(inputs)) fixture.componentRef.setInput(name, value);
  await fixture.whenStable();
  return fixture.nativeElement;
}

const namesIn = (element) => [...element.querySelectorAll('.name')].map((name) => name.textContent);
const stepsOf = (podium) => [...podium.querySelectorAll('.steps > li')].map(namesIn);

beforeEach(async () => {
  TestBed.configureTestingModule({ providers: [provideI18n({ tr: () => ({}), en: () => ({}) })] });
  await TestBed.inject(LanguageChoice).choose('tr');
});

describe('the podium', () => {
  it('puts those who tie on one step', async () => {
    const podium = await draw(LivePodium, { places: ranked([1900, 1900, 700, 300]) });
    expect(stepsOf(podium)).toEqual([['Oyuncu 1', 'Oyuncu 2'], ['Oyuncu 3']]);
    expect(namesIn(podium.querySelector('.below'))).toEqual(['Oyuncu 4']);
    expect(podium.textContent).toContain('1.900 puan');
  });

  it('names the first ten of a large room, and nobody behind them', async () => {
    const podium = await draw(LivePodium, { places: ranked(Array.from({ length: 40 }, (_, place) => 40 - place)) });
    expect(namesIn(podium)).toEqual(Array.from({ length: 10 }, (_, place) => `Oyuncu ${place + 1}`));
  });

  it('counts those who do not fit on a step', async () => {
    const podium = await draw(LivePodium, { places: ranked(new Array(40).fill(1000)) });
    expect(stepsOf(podium).map((step) => step.length)).toEqual([24]);
    expect(podium.textContent).toContain('ve 16 kişi daha');
  });

  it('lets no points beat a loss', async () => {
    expect(stepsOf(await draw(LivePodium, { places: ranked([0, -400]) }))).toEqual([['Oyuncu 1'], ['Oyuncu 2']]);
  });

  it.each([[[]], [[0, 0]]])('crowns nobody for the scores %j', async (scores) => {
    expect((await draw(LivePodium, { places: ranked(scores) })).textContent).toContain('puan alan olmadı');
  });
});

describe('a pupil’s own place', () => {
  it.each([
    ['tr', 2, '2.44 kişi arasında'],
    ['en', 22, '22ndof 44 players'],
    ['en', 23, 'Well played!'],
    ['en', 12, '12thof 44 players'],
  ] as const)('reads in %s at rank %i', async (language, rank, text) => {
    await TestBed.inject(LanguageChoice).choose(language);
    expect((await draw(MyPlace, { rank, score: 500, of: 44 })).textContent).toContain(text);
  });
});

describeTexts(RANKING_TEXTS, ['libs/ui/src/live']);
