import { expect, expectAccessible, test } from './support/live';

test('the host keeps order in the lobby, forms teams, pauses, and comes back after a reload', async ({
  page,
  teacher,
  openRoom,
}) => {
  const set = await teacher.createSet('Başkentler', [['Ankara', 'Türkiye’nin başkenti neresidir?']]);
  const room = await openRoom({ mode: 'quiz-show', setId: set.id, questionCount: 1, seconds: 120 });
  const inLobby = page.getByTestId('lobby-player');
  const choose = (name) => page.getByTestId('panel-player').filter({ hasText: name }).click();

  await room.host(page);
  await expect(page).toHaveURL(new RegExp(`/host#${room.keys.pin}$`));
  await expect(page.getByTestId('room-pin')).toHaveText(room.keys.pin);
  await expect(page.getByTestId('start')).toBeDisabled();

  const pupil = await room.join('Kaptan Patates');
  const [, intruder] = await room.crowd(['Defne', 'Davetsiz']);
  await expect(inLobby).toHaveText(['Kaptan Patates', 'Defne', 'Davetsiz']);
  await expectAccessible(page);
  await expectAccessible(pupil);

  await test.step('rename and remove', async () => {
    await page.keyboard.press('o');
    await choose('Kaptan Patates');
    await page.getByTestId('player-new-name').fill('DEFNE');
    await page.keyboard.press('Enter');
    await expect(page.getByTestId('refusal')).toContainText('bu ad ya da çok benzeri var');
    await expectAccessible(page);
    await page.getByTestId('player-new-name').fill('Ömer');
    await page.keyboard.press('Enter');
    await expect(pupil.getByTestId('my-name')).toContainText('Ömer');

    await page.getByTestId('player-back').click();
    await choose('Davetsiz');
    await page.getByTestId('player-remove').click();
    await page.getByTestId('player-remove-confirm').click();
    await expect(inLobby).toHaveText(['Ömer', 'Defne']);
    await expect.poll(() => intruder.dismissal).toBe('removed');
  });

  await test.step('lock, and hand out names', async () => {
    const lock = page.getByRole('switch', { name: 'Odayı kilitle' });
    await lock.click();
    await expect(lock).toBeChecked();
    await expect(room.crowd(['Kerem'])).rejects.toThrow('locked');
    await lock.click();

    await page.getByRole('switch', { name: 'Adları oyun versin' }).click();
    await expect(pupil.getByTestId('my-name')).not.toContainText('Ömer');
  });

  await test.step('form teams, and move a player', async () => {
    const teams = page.getByTestId('lobby-team');
    await page.getByRole('button', { name: '3 takım' }).click();
    await expect(teams).toHaveCount(3);
    await expectAccessible(page);
    await choose((await inLobby.allTextContents())[0]);
    await page.getByRole('button', { name: 'Flamingolar' }).click();
    await expect(teams.last().getByTestId('lobby-player')).toHaveCount(1);
    await page.keyboard.press('Escape');
  });

  await test.step('pause, reload, resume and end', async () => {
    await page.getByTestId('start').click();
    await page.getByTestId('host-pause').click();
    await expect(pupil.getByTestId('pause-notice')).toBeVisible();

    await page.reload();
    await expect(page.getByTestId('pause-notice')).toContainText('Kısa bir mola');
    await expectAccessible(page);
    await expectAccessible(pupil);
    await expect(page.getByTestId('room-pin')).toHaveText(room.keys.pin);
    await page.keyboard.press('p');
    await expect(page.getByText('Türkiye’nin başkenti neresidir?')).toBeVisible();
    await expect(pupil.getByTestId('pause-notice')).toBeHidden();

    await page.getByTestId('host-end').click();
    await page.getByTestId('host-end-confirm').click();
    await expect(page.getByTestId('podium')).toBeVisible();
  });
});
