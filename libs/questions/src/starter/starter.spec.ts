import temml from 'temml';
import { LESSON_SETS } from '.';
import {
  cardMisfit,
  cleanLine,
  faultOf,
  hasMaths,
  isRightAnswer,
  joinPicked,
  MAX_ANSWER_LENGTH,
  MAX_CHOICES,
  MAX_TAG_LENGTH,
  readKey,
  searchKey,
  spansOf,
  toKey,
  writeKey,
} from '..';

const textsOf = ({ prompt, explanation, answers, choices = [] }) => [prompt, explanation, ...answers, ...choices];
const repeatsIn = (items) => items.filter((item, place) => items.indexOf(item) !== place);
const idsOf = (questions) => questions.map(({ id }) => id);
const isOnePick = (question) => question.type === 'choice' && cardMisfit(question) === null;

describe('the lesson sets', () => {
  const everyQuestion = LESSON_SETS.flatMap(({ questions }) => questions);

  it.each(['turkish', 'maths', 'science', 'social', 'english'])('teach %s in primary and middle school', (subject) => {
    const grades = LESSON_SETS.filter((set) => set.subject === subject).map(({ grade }) => grade);
    expect(new Set(grades.map((grade) => (grade <= 4 ? 'primary' : 'middle')))).toEqual(new Set(['primary', 'middle']));
  });

  it('keep the keys that installations know them by', () => {
    expect(LESSON_SETS.map(({ key }) => key)).toEqual([
      ...['english-4', 'english-6', 'maths-4', 'maths-5-en', 'maths-6', 'maths-8'],
      ...['science-3', 'science-6', 'science-7-en', 'social-4', 'social-6', 'turkish-3', 'turkish-6', 'turkish-8'],
    ]);
  });

  it('repeat no title and no prompt', () => {
    expect(repeatsIn(LESSON_SETS.map(({ title }) => title))).toEqual([]);
    expect(repeatsIn(everyQuestion.map(({ prompt }) => searchKey(prompt)))).toEqual([]);
  });

  it('keep within the tightest limits of a stored question', () => {
    const isTooBig = (question) =>
      textsOf(question).some(({ length }) => length > MAX_ANSWER_LENGTH) ||
      question.choices?.length > MAX_CHOICES ||
      question.tags[0].length > MAX_TAG_LENGTH;
    expect(idsOf(everyQuestion.filter(isTooBig))).toEqual([]);
  });

  it('do not reward picking the longest choice', () => {
    const picks = everyQuestion.filter(isOnePick);
    const givenAway = picks.filter(({ choices, answers: [key] }) =>
      choices.every((text) => text === key || text.length < key.length),
    );
    expect(givenAway.length / picks.length).toBeLessThan(1 / 4);
  });
});

describe.each(LESSON_SETS)('$key', (set) => {
  const { questions, language } = set;
  const ofType = (type) => questions.filter((question) => question.type === type);

  it('has twenty complete, explained questions with ids of their own', () => {
    expect([questions.length, repeatsIn(idsOf(questions))]).toEqual([20, []]);
    expect(idsOf(questions.filter((question) => faultOf(question) !== null || !question.explanation))).toEqual([]);
    expect(questions.flatMap(textsOf).filter((text) => text !== cleanLine(text))).toEqual([]);
  });

  it('covers three to five skills', () => {
    expect([3, 4, 5]).toContain(new Set(questions.map(({ tags }) => tags[0])).size);
  });

  it('fills a board quiz, and has a question with several right choices', () => {
    expect(questions.filter((question) => cardMisfit(question) === null).length).toBeGreaterThanOrEqual(10);
    expect(ofType('choice').some(({ answers }) => answers.length > 1)).toBe(true);
  });

  it('has no key that a pupil could guess from its place on a worksheet', () => {
    const places = questions.filter(isOnePick).map(({ choices, answers }) => choices.indexOf(answers[0]));
    expect(new Set(places).size).toBeGreaterThanOrEqual(3);
    expect(new Set(ofType('boolean').map(({ answers }) => answers[0])).size).toBe(2);
  });

  it('gives no typed answer away in its prompt', () => {
    const tells = ({ prompt, answers: [word] }) => searchKey(prompt).includes(searchKey(word));
    expect(idsOf(ofType('text').filter(tells))).toEqual([]);
  });

  if (set.subject === 'maths') {
    it('asks for whole numbers, a fraction and an estimate, and from grade 5 a decimal and a percentage', () => {
      const kinds = ofType('number').map(({ answers: [key], tolerance }) => {
        const { form, value } = readKey(key);
        if (tolerance) return 'estimate';
        return form === 'decimal' && value.bottom === 1n ? 'whole' : form;
      });
      const later = set.grade >= 5 ? ['decimal', 'percent'] : [];
      expect(new Set(kinds)).toEqual(new Set(['whole', 'fraction', 'estimate', ...later]));
    });
  } else {
    it('has six words of 4 to 10 letters for the word game', () => {
      const words = ofType('text').filter(
        ({ prompt, answers }) => /^\p{L}{4,10}$/u.test(answers[0]) && !hasMaths(prompt),
      );
      expect(new Set(words.map(({ answers }) => answers[0])).size).toBeGreaterThanOrEqual(6);
    });
  }

  it('takes each key as a pupil would enter it', () => {
    const entriesOf = ({ type, answers }) => {
      if (type === 'choice') return [joinPicked([...answers].reverse())];
      if (type === 'number') return answers.map((key) => toKey(writeKey(key, language), language));
      return type === 'text' ? answers.map((answer) => answer.toLocaleUpperCase(language)) : answers;
    };
    const refusesKey = (question) => entriesOf(question).some((given) => !isRightAnswer(question, given, set));
    expect(idsOf(questions.filter(refusesKey))).toEqual([]);
  });

  it('refuses each wrong choice, and the word of any other question', () => {
    const words = ofType('text').map(({ answers }) => answers[0]);
    const mistakesOf = ({ type, answers, choices = type === 'text' ? words : ['true', 'false'] }) =>
      choices.filter((text) => !answers.includes(text));
    const takesMistake = (question) => mistakesOf(question).some((given) => isRightAnswer(question, given, set));
    expect(idsOf(questions.filter(takesMistake))).toEqual([]);
  });

  it('writes only maths that Temml renders, and none outside its marks', () => {
    for (const { text, isMaths } of questions.flatMap(textsOf).flatMap(spansOf)) {
      if (isMaths) expect(temml.renderToString(text, { throwOnError: true, strict: true })).toContain('<math');
      else expect(text).not.toMatch(/[\\^{}]/);
    }
  });
});
