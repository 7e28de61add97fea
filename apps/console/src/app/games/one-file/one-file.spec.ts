import { ONE_FILE_SLOT } from '@teneffus/contracts';
import { fileSetOf } from './file-set';
import { fileNameOf, MAX_FILE_MEGABYTES, writeFile } from './write-file';

const TEMPLATE = `<script type="application/json">${ONE_FILE_SLOT}</script><p>after</p>`;

describe('writeFile', () => {
  beforeAll(async () => {
    globalThis.TextEncoder ??= (await import('node:util')).TextEncoder;
  });

  it.each(['</script><b>', '<!--<script>', 'a\u2028b\u2029', "$& $` $' $$", ONE_FILE_SLOT, '\\u003c "İğ" \ud83d'])(
    'keeps %j as text',
    (title) => {
      const html = Buffer.from(writeFile(TEMPLATE, { set: { title } })).toString();
      const page = new DOMParser().parseFromString(html, 'text/html');
      expect(JSON.parse(page.querySelector('script').textContent)).toEqual({ set: { title } });
      expect(page.body.innerHTML).toBe('<p>after</p>');
    },
  );

  it('refuses a file over the limit', () => {
    expect(() => writeFile(TEMPLATE, { pictures: { a: 'x'.repeat(MAX_FILE_MEGABYTES * 1e6) } })).toThrow('tooLarge');
  });

  it('refuses a template for other contents', () => {
    expect(() => writeFile('__CONTENTS_0__', {})).toThrow('outdated');
  });
});

describe('fileNameOf', () => {
  it.each([
    ['5/A: Işık ve gölge?', 'Oyun - 5 A Işık ve gölge.html'],
    ['..\\..\\c\u0327ay\u202e.exe', 'Oyun - çay exe.html'],
    ['*?🙂', 'Oyun.html'],
    ['ğ'.repeat(120), `Oyun - ${'ğ'.repeat(60)}.html`],
    [undefined, 'Oyun.html'],
  ])('names %j safely', (title, name) => expect(fileNameOf('Oyun', title)).toBe(name));
});

describe('fileSetOf', () => {
  const word = { id: 'a', type: 'text', prompt: 'Başkent', answers: ['Ankara'], tags: ['Ayşe için'] };
  const truth = { id: 'b', type: 'boolean', prompt: 'Su ıslaktır.', answers: ['true'] };
  const halfTyped = { id: 'c', type: 'text', prompt: 'Yarım', answers: [] };
  const set = { id: 'set-id', ownerName: 'Zeynep', title: 'Set', language: 'tr', questions: [word, truth, halfTyped] };

  it('takes only what the game can ask', () => {
    expect(fileSetOf(set, 'word', 'f').questions.map(({ id }) => id)).toEqual(['a']);
    expect(fileSetOf(set, 'quiz', 'f').questions.map(({ id }) => id)).toEqual(['a', 'b']);
    expect(() => fileSetOf({ ...set, questions: [truth] }, 'word', 'f')).toThrow('unsuited');
  });

  it('leaves out the owner, the tags and the set’s id', () => {
    expect(JSON.stringify(fileSetOf(set, 'quiz', 'f'))).not.toMatch(/Zeynep|Ayşe|set-id/);
  });
});
