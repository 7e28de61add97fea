import { readPaste } from './read-paste';

const ELMA = { word: 'elma', clue: 'Kırmızı ya da yeşil, sulu bir meyve' };
const KAR = { word: 'kar', clue: 'Kışın gökten lapa lapa yağar' };

it.each([
  ['two columns', `elma\t${ELMA.clue}\r\nkar\t${KAR.clue}\r\n`],
  ['the clue first', `${ELMA.clue}\telma\n${KAR.clue}\tkar`],
  ['a header and numbers', `No\tİpucu\tKelime\n1\t${ELMA.clue}\telma\n2\t${KAR.clue}\tkar`],
  ['typed pairs', `elma: ${ELMA.clue}\nkar: ${KAR.clue}`],
])('reads %s as rows', (_, text) => {
  expect(readPaste(text, 'word')).toEqual({ kind: 'rows', texts: [ELMA, KAR] });
});

it('keeps the gaps in one column, so that clues line up with their words', () => {
  expect(readPaste('bir\n\nüç\n', 'clue').texts).toEqual([{ clue: 'bir' }, { clue: '' }, { clue: 'üç' }]);
});

it('takes one Excel cell as text, without its line end', () => {
  expect(readPaste('elma\r\n', 'word')).toEqual({ kind: 'text', text: 'elma' });
});
