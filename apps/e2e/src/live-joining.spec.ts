import type { Page } from '@playwright/test';
import type { SetSummary } from '@teneffus/contracts';
import { Account, WITH_ADMIN } from './support';
import { expect, expectAccessible, PHONE, test } from './support/live';
import { seatClass, signInAsPupil } from './support/pupils';

async function capitalsQuiz(teacher: Account) {
  const choices = ['Ankara', 'Bakü', 'Sofya'];
  const questions = [{ id: 'q1', type: 'choice', prompt: 'Başkentimiz hangisi?', choices, answers: ['Ankara'] }];
  const set = { title: 'Başkentler', language: 'tr', grade: null, subject: null, questions };
  const { id: setId } = await teacher.call<SetSummary>('POST', 'sets', set);
  return { mode: 'quiz-show', setId, questionCount: 5, seconds: 120, speedPoints: false } as const;
}

async function typePin(page: Page, pin: string): Promise<void> {
  await page.goto('join');
  await page.getByRole('button', { name: '0', exact: true }).waitFor();
  await page.keyboard.type(pin);
  await page.keyboard.press('Enter');
}

const doorName = (page: Page, name: string) => page.getByTestId('door-name').filter({ hasText: name });

async function agreeToBe(page: Page, name: string): Promise<void> {
  await expect(page.getByRole('heading', { level: 1 })).toContainText(`Sen ${name} `);
  await page.getByTestId('its-me').click();
  await expect(page.getByTestId('my-name')).toHaveText(name);
}

test('pupils find their own seats, on a shared computer and on another device', async ({ page, teacher, openRoom }) => {
  const { schoolClass, cards } = await seatClass(teacher, ['Ece Kaya', 'Umut Demir']);
  const room = await openRoom({ ...(await capitalsQuiz(teacher)), classId: schoolClass.id });
  const host = await room.connect('board');

  await test.step('Ece types the PIN and taps her name, and comes back to it', async () => {
    await typePin(page, room.keys.pin);
    await doorName(page, 'Ece').click();
    await agreeToBe(page, 'Ece');
    expect(page.url()).not.toContain(room.keys.joinKey);
    await page.reload();
    await expect(page.getByTestId('my-name')).toHaveText('Ece');
    await typePin(page, room.keys.pin);
    await agreeToBe(page, 'Ece');
  });

  await test.step('the next child at that computer is not Ece, and cannot pass for her', async () => {
    await typePin(page, room.keys.pin);
    await page.getByTestId('not-me').click();
    await expect(doorName(page, 'Ece')).toBeDisabled();
    await expectAccessible(page);
    await host.send({ type: 'options', options: { allowsNicknames: true } });
    await page.getByTestId('not-listed').click();
    await page.getByTestId('nickname').fill('EÇE');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('status')).toContainText('çok benzeri odada var');
    await expectAccessible(page);
    await page.getByTestId('nickname').fill('Su');
    await page.keyboard.press('Enter');
    await expect(page.getByTestId('my-name')).toHaveText('Su');
  });

  await test.step('the host gives her seat to another device, though the room is locked', async () => {
    await host.send({ type: 'options', options: { isLocked: true } });
    const phone = await room.knock();
    await expect(phone.getByTestId('door-closed')).toContainText('Oda kilitli');
    await expectAccessible(phone);
    await host.send({ type: 'free', player: 1 });
    await doorName(phone, 'Su').click();
    await agreeToBe(phone, 'Su');
    await expect(page.getByTestId('my-name')).toBeHidden();

    await host.send({ type: 'remove', player: 1 });
    await expect(phone.getByTestId('dismissal')).toContainText('Oyundan çıkarıldın');
    await expectAccessible(phone);
  });

  await test.step('Ece signs in with her card, which takes her own seat back', async () => {
    await signInAsPupil(page, cards[0]?.code ?? '');
    await page.goto(room.joinUrl);
    await agreeToBe(page, 'Ece');
  });
});

test('an answer outlasts a crash, under a base path, with no WebSockets and a wrong clock', async ({
  startServer,
  newDevice,
  openRoom,
}) => {
  const server = await startServer({ ...WITH_ADMIN, BASE_PATH: '/okul/oyun' });
  const teacher = await Account.admin(server);
  const room = await openRoom(await capitalsQuiz(teacher), { server, teacher });

  const phone = await (await newDevice(PHONE)).newPage();
  await phone.routeWebSocket(/api\/live/, (socket) => socket.close());
  await phone.clock.setFixedTime('2009-01-01');
  await phone.goto(room.joinUrl);
  await phone.getByTestId('nickname').fill('Deniz');
  await phone.getByTestId('join').click();
  await expect(phone.getByTestId('pupil-lobby')).toBeVisible();

  let host = await room.connect('board');
  await host.send({ type: 'start' });
  // It counts down from 120, though the device's date stands still.
  await expect(phone.getByTestId('show-clock')).toHaveText(/^\s*1[01]\d\s*$/);

  await server.kill();
  await phone.getByTestId('choice').filter({ hasText: 'Ankara' }).click();
  await expect(phone.getByTestId('offline-notice')).toContainText('Cevabını bağlanınca göndereceğim');

  await server.launch();
  await expect(phone.getByTestId('pause-notice')).toContainText('puanın duruyor');
  await expect(phone.getByTestId('delivery')).toHaveAttribute('data-state', 'arrived');
  host = await room.connect('board');
  await host.send({ type: 'resume' });
  await expect(phone.getByTestId('own-score')).toHaveAttribute('data-score', '1000');
});
