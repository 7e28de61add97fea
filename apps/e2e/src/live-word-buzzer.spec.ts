import type { Page } from '@playwright/test';
import { expect, expectAccessible, PHONE, test } from './support/live';

const WORDS = [
  ['iğne', 'Dikiş dikerken ipliği taşır'],
  ['çınar', 'Yüzyıllarca yaşayan geniş yapraklı ağaç'],
  ['pusula', 'Hep kuzeyi gösterir'],
] as const;

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const buzzer = (pupil: Page) => pupil.getByTestId('buzzer');
const news = (pupil: Page) => pupil.getByTestId('news');

test('three pupils buzz their way to the podium, judged from the remote and the board', async ({
  page: board,
  teacher,
  openRoom,
  newDevice,
}) => {
  const set = await teacher.createSet('Üç kelime', [...WORDS]);
  const clocks = { gameSeconds: 600, guessSeconds: 120 };
  const room = await openRoom({ mode: 'word-buzzer', setId: set.id, wordCount: 3, advancesAlone: false, ...clocks });
  await room.host(board);
  const remote = await room.host(await (await newDevice(PHONE)).newPage(), 'remote');
  // Ada and Efe are the Lions, and Can is the Dolphins.
  const [ada, can, efe] = [await room.join('Ada'), await room.join('Can'), await room.join('Efe')];
  const scores = board.getByTestId('score');
  await board.getByTestId('start').click();

  await test.step('only the remote knows the word, and the first buzz takes it', async () => {
    await expect(remote.getByTestId('answer')).toHaveText('İĞNE');
    await expect(ada.getByTestId('clue')).toHaveText(WORDS[0][1]);
    for (const screen of [board, ada]) await expect(screen.getByTestId('tile')).toHaveText(['', '', '', '']);
    await press(remote, 'Harf Ver');
    await expect(board.getByTestId('question-value')).toHaveText('300');
    await expectAccessible(ada);

    await buzzer(ada).tap();
    await expect(board.getByTestId('guesser')).toContainText('Ada');
    await expect(board.getByTestId('guess-clock')).toBeVisible();
    await expect(news(ada)).toContainText('Söz sende!');
    await expect(news(efe)).toHaveText('Takım arkadaşın önce bastı');
    await expect(news(can)).toHaveText('Aslanlar önce bastı');
    await expect(buzzer(can)).toBeDisabled();
    await expectAccessible(board);
    await expectAccessible(remote);
    await expectAccessible(ada);
    await press(remote, 'Doğru');
    await expect(scores).toHaveText(['300', '0']);
    await remote.getByTestId('host-next').click();
  });

  await test.step('the board alone can judge, and mend a wrong tap', async () => {
    await expect(buzzer(can)).toBeEnabled();
    await can.keyboard.press('Space');
    await press(board, 'Cevabı göster');
    await expect(board.getByTestId('tile')).toHaveText([...'ÇINAR']);
    await press(board, 'Yanlış');
    await expect(scores).toHaveText(['300', '-500']);
    await expectAccessible(board);
    await press(board, 'Kararı çevir');
    await expect(scores).toHaveText(['300', '500']);
    await board.getByTestId('host-next').click();
  });

  await test.step('the teacher gives the word to a team that called out', async () => {
    await press(remote, 'Tahmin Et');
    await press(remote, 'Aslanlar');
    await expect(news(efe)).toHaveText('Söz hakkı: Aslanlar');
    await press(remote, 'Doğru');
    await remote.getByTestId('host-next').click();
  });

  await expect(board.locator('[data-testid=podium-place][data-rank="1"]')).toHaveText('Aslanlar');
  await expect(board.getByTestId('leader')).toHaveText([/Can\s*500/, /Ada\s*300/]);
  await expect(efe.getByTestId('my-place')).toHaveAttribute('data-score', '900');
  await expect(can.getByTestId('my-place')).toHaveAttribute('data-rank', '2');
  await expectAccessible(board);
  await expectAccessible(can);

  const players = async () => (await teacher.call<{ items: object[] }>('GET', `rooms/${room.keys.id}/players`)).items;
  await expect.poll(players).toMatchObject([
    { name: 'Can', score: 500, answered: 1, right: 1 },
    { name: 'Ada', score: 300, answered: 1, right: 1 },
    { name: 'Efe', score: 0, answered: 0 },
  ]);
});
