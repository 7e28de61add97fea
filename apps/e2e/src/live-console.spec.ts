import { Bot, expect, expectAccessible, test } from './support/live';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const digitsOf = async (locator) => (await locator.textContent()).replace(/\D/g, '');

test('a teacher opens a room for her class, reaches its board and remote, reads its results and plays again', async ({
  page,
  teacher,
  server,
  newDevice,
}) => {
  const question = {
    id: 'q0',
    type: 'choice',
    prompt: 'Türkiye’nin başkenti?',
    choices: ['Ankara', 'İzmir'],
    answers: ['Ankara'],
  };
  await teacher.call('POST', 'sets', {
    title: 'Başkentler',
    language: 'tr',
    grade: null,
    subject: null,
    questions: [question],
  });
  const schoolClass = await teacher.createClass('4/Ü', ['Ece Uydurma', 'Can Uydurma']);

  await page.goto(`console/classes/${schoolClass.id}`);
  await page.getByRole('link', { name: 'Canlı oyun aç' }).click();
  await page.getByRole('radio', { name: 'Kelime Zili' }).check();
  await page.getByRole('combobox', { name: 'Soru seti' }).fill('başkentler');
  await page.getByRole('option', { name: /^Başkentler/ }).click();
  await expect(page.getByRole('alert')).toContainText('Bu sette kelime sorusu yok');
  await expect(page.getByRole('button', { name: 'Odayı aç' })).toBeDisabled();
  await page.getByRole('radio', { name: 'Canlı Yarışma' }).check();
  await page.getByRole('checkbox', { name: 'Hızlı cevap' }).uncheck();
  await expectAccessible(page);
  await press(page, 'Odayı aç');

  const pin = await digitsOf(page.getByTestId('room-pin'));
  await page.getByRole('link', { name: 'Canlı oyun', exact: true }).first().click();
  await expectAccessible(page.getByRole('list', { name: 'Açık odalarım' }));
  await page.getByRole('list', { name: 'Açık odalarım' }).getByRole('link', { name: 'Başkentler' }).click();

  // This page may be on a projector, so what runs the game is hidden until she asks.
  await expect(page.getByRole('heading', { name: 'Oda açık' })).toBeVisible();
  await expect(page.getByTestId('board-code')).toBeHidden();
  await press(page, 'Tahta kodunu göster');
  const smartBoard = await (await newDevice()).newPage();
  await smartBoard.goto(`${server.url}#code=${await digitsOf(page.getByTestId('board-code'))}`);
  expect(await digitsOf(smartBoard.getByTestId('room-pin'))).toBe(pin);
  await smartBoard.close();

  const { keys } = await teacher.call('GET', `rooms/${page.url().split('/').at(-1)}`);
  await press(page, 'Kumandayı göster');
  await expectAccessible(page);
  for (const [name, key] of [
    ['Tahtayı burada aç', keys.boardKey],
    ['Kumandayı bu cihazda aç', keys.remoteKey],
  ]) {
    await expect(page.getByRole('link', { name })).toHaveAttribute('href', `${server.url}host#${pin}.${key}`);
  }

  const [host, ece, can] = await Promise.all(
    [keys.remoteKey, keys.joinKey, keys.joinKey].map((key) => Bot.connect(server, pin, key)),
  );
  await ece.send({ type: 'join', as: { pupilId: schoolClass.pupils[0].id } });
  await can.send({ type: 'join', as: { pupilId: schoolClass.pupils[1].id } });
  await host.send({ type: 'start' });
  await host.send({ type: 'next', cue: host.controls.cue });
  await ece.move({ question: 1, given: 'İzmir' });
  await can.move({ question: 1, given: 'Ankara' });
  await press(page, 'Odayı kapat');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Odayı kapat' }).click();

  await expect(page.getByRole('list', { name: '2 oyuncu' }).getByRole('listitem')).toHaveText([
    /Can Uydurma.*1\.000/,
    /Ece Uydurma/,
  ]);
  await expect(page.getByRole('list', { name: 'Sorular' })).toContainText(/En sık yanlış:\s*İzmir/);
  await expectAccessible(page);
  await expect(page.getByRole('link', { name: 'Sınıfın raporunu aç' })).toHaveAttribute(
    'href',
    new RegExp(`${schoolClass.id}/report$`),
  );

  await page.getByRole('link', { name: 'Yeniden oynat' }).click();
  await expect(page.getByRole('option', { name: '4/Ü' })).toHaveAttribute('aria-selected', 'true');
  await expect(page.getByRole('checkbox', { name: 'Hızlı cevap' })).not.toBeChecked();
  await press(page, 'Odayı aç');
  await press(page, 'Diğer işlemler');
  await page.getByRole('menuitem', { name: 'Oyunu sil' }).click();
  await press(page, 'Sil');
  await expect(page.getByRole('list', { name: 'Geçmiş oyunlar' })).toContainText('2 oyuncu');
  await expect(page.getByRole('list', { name: 'Açık odalarım' })).toBeHidden();
});
