import { readPaste } from './read-paste';

const ELMA = { answer: 'elma', prompt: 'Kırmızı ya da yeşil, sulu bir meyve' };
const KAR = { answer: 'kar', prompt: 'Kışın gökten lapa lapa yağar' };

it.each([
  ['two columns', `elma\t${ELMA.prompt}\r\nkar\t${KAR.prompt}\r\n`],
  ['the clue first', `${ELMA.prompt}\telma\n${KAR.prompt}\tkar`],
  ['a header and numbers', `No\tİpucu\tKelime\n1\t${ELMA.prompt}\telma\n2\t${KAR.prompt}\tkar`],
  ['typed pairs', `elma: ${ELMA.prompt}\nkar: ${KAR.prompt}`],
])('reads %s as rows', (_, text) => {
  const questions = [ELMA, KAR].map(({ answer, prompt }) => ({ type: 'text', prompt, answers: [answer] }));
  expect(readPaste(text, 'answer')).toEqual({ kind: 'rows', questions });
});

it('keeps the gaps in one column, so that clues line up with their words', () => {
  expect(readPaste('bir\n\nüç\n', 'prompt').texts).toEqual([{ prompt: 'bir' }, { prompt: '' }, { prompt: 'üç' }]);
});

it('takes one Excel cell as text, without its line end', () => {
  expect(readPaste('elma\r\n', 'answer')).toEqual({ kind: 'text', text: 'elma' });
});

it("sends a typed test to the import's preview", () => {
  expect(readPaste('1. Başkent neresi?\nA) Bursa B) Ankara\nCevap: B', 'answer').kind).toBe('doubtful');
});

describe('a table with choices', () => {
  const table = 'Soru\tA\tB\tC\tCevap\nBaşkent neresi?\tBursa\tAnkara\tVan\t';

  it('is read as whole questions, and never with the key as the answer', () => {
    expect(readPaste(`${table}B`, 'answer').questions).toEqual([
      { type: 'choice', prompt: 'Başkent neresi?', choices: ['Bursa', 'Ankara', 'Van'], answers: ['Ankara'] },
    ]);
  });

  it("goes to the import's preview when a row is at fault", () => {
    expect(readPaste(`${table}E`, 'answer')).toEqual({ kind: 'doubtful', text: `${table}E` });
  });
});
