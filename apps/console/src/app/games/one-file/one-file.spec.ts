import { ONE_FILE_SLOT } from '@teneffus/contracts';
import { campaignsOf } from '@teneffus/games/combat';
import { STARTER_TABLE } from '@teneffus/games/combat/starter';
import { collectEnemies } from './collect-enemies';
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

describe('collectEnemies', () => {
  const drawing = () => {
    const campaignOf = campaignsOf(STARTER_TABLE);
    const draw = jest.fn(async () => campaignOf(draw.mock.calls.length));
    return draw;
  };
  const byId = (enemies) => Object.fromEntries(enemies.map((enemy) => [enemy.id, enemy]));

  it('gathers the whole table', async () => {
    const table = await collectEnemies(drawing(), STARTER_TABLE.enemies.length);
    expect(byId(table.enemies)).toEqual(byId(STARTER_TABLE.enemies));
    expect(table.settings).toEqual(STARTER_TABLE.settings);
    expect(STARTER_TABLE.abilities.map((ability) => ({ ...ability, aliases: [] }))).toEqual(
      expect.arrayContaining(table.abilities),
    );
  });

  it('settles for a sample of a table that it cannot exhaust', async () => {
    const draw = drawing();
    await collectEnemies(draw, 20_000);
    expect(draw).toHaveBeenCalledTimes(60);
  });
});
