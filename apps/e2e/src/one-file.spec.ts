import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Account, expect, expectAccessible, SCHOOL_HOST, test as base, WITH_ADMIN } from './support';
import { Battle } from './support/battle';
import { CandyGame } from './support/candy';
import { BoardQuiz, SoloQuiz } from './support/quiz';
import { WordBoard } from './support/word-board';
import { WordSolo } from './support/word-solo';

const AS_TYPED = '</script><!--<script> $& {{title}}';
const WORDS = { Başkentimiz: 'Ankara', [`Gül şehri ${AS_TYPED}`]: 'Isparta' };
const NEEDS_A_SERVER = /kodum|sıralama|en iyileri|takma ad|kaydedil|bağlantı|sunucu|girişi|başka set|değiştir$/im;

const test = base.extend({
  /** A computer with no network. Its pages may ask for nothing but the file that they are. */
  computer: async ({ newDevice, faults }, use) => {
    const computer = await newDevice({ offline: true, hasTouch: true });
    computer.on('request', (request) => {
      if (!request.isNavigationRequest() && !request.url().startsWith('data:')) faults.push(request.url());
    });
    await use(computer);
  },
});

async function download(page) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Dosyayı indir' }).click(),
  ]);
  const path = test.info().outputPath(randomUUID(), file.suggestedFilename());
  await file.saveAs(path);
  expect(readFileSync(path, 'utf8')).not.toContain(SCHOOL_HOST);
  return { name: file.suggestedFilename(), url: pathToFileURL(path).href };
}

async function open(computer, { url }) {
  const page = await computer.newPage();
  await page.goto(url);
  await expect(page.getByTestId('start')).toBeVisible();
  await expectNothingOfServers(page);
  await expectAccessible(page);
  return page;
}

const expectNothingOfServers = async (page) =>
  expect(await page.locator('body').innerText()).not.toMatch(NEEDS_A_SERVER);
const choose = (page, name) => page.getByRole('radio', { name }).check();

test('the word game plays from a file, in teams and alone, beside another file', async ({
  page,
  teacher,
  computer,
}) => {
  const title = `Işık/gölge ${AS_TYPED}`;
  const set = await teacher.createSet(
    title,
    Object.entries(WORDS).map(([clue, word]) => [word, clue]),
  );
  await page.goto(`console/sets/${set.id}`);
  await page.getByRole('link', { name: 'İnternetsiz oyun indir' }).click();
  await expect(page.getByText('Cevaplar da dosyanın içindedir')).toBeVisible();
  await expectAccessible(page);
  const file = await download(page);
  expect(file.name).toBe('Kelime Oyunu - Işık gölge script script title.html');

  const board = new WordBoard(await open(computer, file));
  await expect(board.page.getByRole('heading', { name: title })).toBeVisible();
  await board.tap('Takım sayısı: artır');
  await board.start();
  const clue = await board.clue.innerText();
  expect(Object.keys(WORDS)).toContain(clue);

  await test.step('another file knows nothing of this game, and is played alone', async () => {
    const solo = new WordSolo(await open(computer, await download(page)));
    await solo.page.getByRole('link', { name: 'Tek başına oyna' }).click();
    await expect(solo.page.getByText('Rahat tempo')).toBeVisible();
    await expectNothingOfServers(solo.page);
    await solo.start();
    await solo.solveAll((asked) => WORDS[asked]);
    await expect(solo.score).toHaveText('1300');
    await solo.page.close();
  });

  await board.page.reload();
  await board.page.getByRole('button', { name: /^Devam/ }).tap();
  await expect(board.clue).toHaveText(clue);
  await board.judge('Doğru');
  await expect(board.teams.first()).toContainText(`${WORDS[clue].length}00`);
});

test('the quiz plays from a file with its picture and maths, and with storage blocked', async ({
  page,
  teacher,
  computer,
}) => {
  const base64 = readFileSync(join(__dirname, '../fixtures/ucgen.png'), 'base64');
  const picture = { id: (await teacher.call('POST', 'pictures', { base64 })).id, alt: 'Bir üçgen' };
  const question = {
    id: 'q',
    type: 'choice',
    prompt: 'Alanı \\(\\frac{1}{2}\\) mi?',
    choices: [AS_TYPED, 'Hayır'],
    answers: [AS_TYPED],
    picture,
  };
  await teacher.call('POST', 'sets', {
    title: 'Üçgenler',
    language: 'tr',
    grade: null,
    subject: null,
    questions: [question],
  });
  await page.goto('console/games');
  await page.getByRole('link', { name: 'İnternetsiz oyun indir' }).click();
  await page.getByLabel('Soru seti').click();
  await page.getByRole('option', { name: 'Üçgenler' }).click();
  await expect(page.getByRole('alert')).toContainText('setinde bu oyuna uygun soru yok');
  await choose(page, 'Bilgi Yarışması');

  await page.route('**/pictures/*', (route) => route.abort(), { times: 1 });
  await page.getByRole('button', { name: 'Dosyayı indir' }).click();
  await expect(page.getByRole('alert')).toContainText('Şu sorunun resmi alınamadı: “Alanı');

  await computer.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new Error('Blocked');
      },
    }),
  );
  const quiz = new SoloQuiz(await open(computer, await download(page)));
  await quiz.start();
  await expect(quiz.prompt.locator('mfrac')).toBeVisible();
  await expect(quiz.page.getByRole('img', { name: 'Bir üçgen' })).not.toHaveJSProperty('naturalWidth', 0);
  await quiz.answer(AS_TYPED);
  await quiz.next();
  await expect(quiz.ending).toContainText('1 soruda 1 doğru');

  const board = new BoardQuiz(quiz.page);
  await board.page.reload();
  await board.press('Sınıfça, kartlarla');
  await board.start();
  await board.page.getByRole('button', { name: 'Başla' }).click();
  await board.question();
  await board.note({ Aslanlar: AS_TYPED });
  await board.reveal();
  await board.press('Devam', 'Sonucu göster');
  await expect(board.ceremony).toContainText('Kazanan: Aslanlar');
  await expectNothingOfServers(board.page);
});

test('the battle and the candy game play from files, with what the school has published', async ({
  page,
  context,
  startServer,
  computer,
}) => {
  const server = await startServer({ ...WITH_ADMIN, BASE_PATH: '/okul/oyun' });
  const admin = await Account.admin(server);
  const publish = async (path, change) => {
    const { revision, published } = await admin.call('GET', path);
    const saved = await admin.call('PUT', `${path}/draft`, { revision, draft: { ...published, ...change(published) } });
    await admin.call('POST', `${path}/publish`, { revision: saved.revision, note: '' });
  };
  await publish('enemy-table', ({ enemies }) => ({
    enemies: enemies.map((enemy) => ({ ...enemy, name: `Bizim ${enemy.name}` })),
  }));
  await publish('level-pack', ({ levels }) => ({
    levels: [{ ...levels[0], goals: [{ type: 'score', count: 10 }] }, levels[1]],
  }));
  const teacher = await admin.inviteTeacher();
  await teacher.signIn(context);
  const { id } = await teacher.createSet('Şehirler', [['Ankara', 'Başkentimiz']]);
  const { questions } = await teacher.call('GET', `sets/${id}`);
  await page.goto(`${server.url}console/games/file?set=${id}`);
  await computer.clock.install();

  await choose(page, 'Matematik Savaşı');
  for (const [source, answer] of [
    ['Bir soru setinden', (battle) => battle.answerFrom(questions, true)],
    ['Matematik işlemleri', (battle) => battle.answer(true)],
  ]) {
    await choose(page, source);
    const battle = new Battle(await open(computer, await download(page)));
    await battle.start();
    await expect(battle.page.getByText(/^Bizim /).first()).toBeVisible();
    await answer(battle);
    await expect(battle.combo).toHaveText('1');
    await battle.page.close();
  }

  await choose(page, 'Şeker Şöleni');
  const candy = new CandyGame(await open(computer, await download(page)));
  await candy.page.getByTestId('start').click();
  await expect(candy.moves).toBeVisible();
  const { stars } = await candy.playOut();
  await expect(candy.ending).toBeVisible();
  await expectNothingOfServers(candy.page);
  await candy.ending.getByRole('button', { name: 'Harita' }).click();
  await candy.button('English').click();
  await candy.page.reload();
  await expect(candy.page.getByText(`${stars} / 6`)).toBeVisible();
  await expect(candy.page).toHaveTitle('Candy Feast · Teneffüs');
});
