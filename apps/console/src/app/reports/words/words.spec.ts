import { TestBed } from '@angular/core/testing';
import { ApplicationInitStatus } from '@angular/core';
import { questionContentSchema } from '@teneffus/contracts';
import { Random } from '@teneffus/engine';
import { faultOf, isRightAnswer, STRICT } from '@teneffus/questions';
import { factOf, SKILLS } from '@teneffus/questions/arithmetic';
import { LanguageChoice, provideI18n } from '@teneffus/ui/i18n';
import { REPORTS_EN } from '../texts.en';
import { REPORTS_TR } from '../texts.tr';
import { factAnswerText, factAsQuestion } from './fact-text';
import { ReportWords } from './report-words';

describe('a headline', () => {
  async function wordsIn(language) {
    const texts = { tr: () => ({ reports: REPORTS_TR }), en: () => ({ reports: REPORTS_EN }) };
    TestBed.configureTestingModule({ providers: [provideI18n(texts)] });
    await TestBed.inject(ApplicationInitStatus).donePromise;
    await TestBed.inject(LanguageChoice).choose(language);
    return TestBed.inject(ReportWords);
  }
  const confusion = (count, confusedWith) => ({
    headline: { kind: 'confusion', questionId: 'mul:7x8', confusedWith, pupilIds: Array(count).fill('id') },
    questions: [{ source: null }],
  });

  it.each([
    ['tr', 9, 'mul:6x9', 'Dokuz öğrenci 7×8 ile 6×9’u karıştırıyor'],
    ['tr', 12, 'mul:7x7', '12 öğrenci 7×8 ile 7×7’yi karıştırıyor'],
    ['tr', 3, 'mul:6x6', 'Üç öğrenci 7×8 ile 6×6’yı karıştırıyor'],
    ['tr', 1, 'add:7+8', 'Bir öğrenci 7×8 ile 7+8’i karıştırıyor'],
    ['en', 9, 'mul:6x9', 'Nine pupils confuse 7×8 and 6×9'],
    ['en', 1, 'mul:7x10', 'One pupil confuses 7×8 and 7×10'],
  ])('in %s, for %i pupils and %s', async (language, count, other, sentence) => {
    expect((await wordsIn(language)).headline(confusion(count, other))).toBe(sentence);
  });

  it('names the pupil on her own page', async () => {
    const report = { headline: { kind: 'skill', skill: 'divide', pupilIds: ['id'] }, skills: [] };
    expect((await wordsIn('tr')).headline(report, 'Su')).toBe('Su “Bölme” konusunda zorlanıyor');
  });
});

describe('a sum as a number question', () => {
  it.each([
    ['mul:7x8', '7×8 = ?', '56'],
    ['missing:3+?=10', '3 + ? = 10', '7'],
    ['rem:17/5', '17÷5 işleminde kalan kaçtır?', '2'],
    ['eq:3x?=-12', '3x = −12 ise x kaçtır?', '-4'],
    ['pct:25%80', '80’in %25’i = ?', '20'],
    ['pow:2^5', '2⁵ = ?', '32'],
    ['dec:0.5x3', '0,5 × 3 = ?', '1.5'],
    ['simplify:[6/8]', '\\(\\frac{6}{8}\\) kesrinin en sade hâli nedir?', '3/4'],
  ])('%s', (id, prompt, key) => {
    expect(factAsQuestion(id, 'tr')).toEqual({ type: 'number', prompt, answers: [key] });
  });

  it("can be saved and played for every skill, and takes the sum's own answer", () => {
    const random = Random.fromSeed(1);
    for (const id of Object.values(SKILLS).flatMap(({ draw }) => Array.from({ length: 20 }, () => draw(random)))) {
      const question = questionContentSchema.parse(factAsQuestion(id, 'tr'));
      const given = factOf(id).answer.split('r').at(-1);
      expect([id, faultOf(question), isRightAnswer(question, given, { ...STRICT, language: 'tr' })]).toEqual([
        id,
        null,
        true,
      ]);
    }
  });
});

it('writes an answer as a teacher would', () => {
  expect(['-0.5', '3r2', '3/4', 'bir'].map((answer) => factAnswerText(answer, 'tr'))).toEqual([
    '−0,5',
    '3, kalan 2',
    '\\(\\frac{3}{4}\\)',
    'bir',
  ]);
});
