import { STARTER_PACK } from '@teneffus/games/match3/starter';
import { readLevelFile, writeLevelFile } from './level-file';

const { levels } = STARTER_PACK;
const text = Buffer.from(writeLevelFile(levels)).toString();
const withSecond = (change) => writeLevelFile([levels[0], { ...levels[1], ...change }]);

it.each([
  ['as exported', Buffer.from(text)],
  ['from Notepad', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
  ['in UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['with decomposed letters', Buffer.from(text.normalize('NFD'))],
])('reads a file %s', (_, bytes) => expect(readLevelFile(bytes)).toEqual(levels));

it.each([
  [{ code: 'not-json' }, Buffer.from(text.slice(0, 500))],
  [{ code: 'not-json' }, Buffer.alloc(0)],
  [{ code: 'not-levels' }, Buffer.from('null')],
  [{ code: 'not-levels' }, Buffer.from('['.repeat(100_000) + ']'.repeat(100_000))],
  [{ code: 'too-large' }, Buffer.alloc(2 ** 20 + 1, ' ')],
  [{ code: 'newer-version' }, Buffer.from(text.replace('"version": 1', '"version": 2'))],
  [{ message: 'levels: Level ids must be unique' }, withSecond({ id: 1 })],
  [{ place: 2, field: 'moves' }, withSecond({ moves: '12' })],
  [
    { message: 'Level 2, goals.0: This colour is not in play' },
    withSecond({ goals: [{ type: 'collect', colour: 5, count: 1 }] }),
  ],
  [
    { message: 'Level 2, layout: No match can reach the jelly at row 1, column 1' },
    withSecond({ layout: ['j#....', '#.....', ...levels[0].layout] }),
  ],
])('refuses a file with %j', (problem, bytes) => expect(readLevelFile(bytes)).toMatchObject(problem));
