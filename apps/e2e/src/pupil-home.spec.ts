import { addDays } from '@teneffus/contracts';
import { expect, expectAccessible, test } from './support';
import { CandyGame } from './support/candy';
import { enterCard, seatClass, signInAsPupil } from './support/pupils';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a guest and two children share a computer, and each keeps her own stars', async ({ page, teacher }) => {
  const { schoolClass, cards } = await seatClass(teacher, ['Işıl Uydurma', 'Çağan Uydurma']);
  const [guests, pupils] = [new CandyGame(page), new CandyGame(page, 'pupil')];
  const signOut = async () => {
    await page.getByRole('button', { name: 'Ben değilim / Çıkış' }).click();
    await page.waitForURL('**/join*');
  };

  await test.step('a guest leaves a level half played', async () => {
    await page.goto('candy');
    await page.getByTestId('start').click();
    await expect(guests.moves).toHaveText('18');
    await guests.clickBoth((await guests.view()).hint);
    await expect(guests.moves).toHaveText('17');
    // With no reload, so that the guest's game is still in memory when the pupil's begins.
    await guests.button('Harita').click();
    await page.getByRole('link', { name: 'Teneffüs' }).click();
    await page.getByRole('link', { name: 'Öğrenci girişi' }).click();
  });

  const { stars } = await test.step('Işıl wins a level of her work, which cannot be sent, and leaves', async () => {
    const { today } = await teacher.call('GET', 'school/today');
    const work = { title: 'Yıldız avı', game: 'candy', goal: { kind: 'stars', count: 9 }, dueOn: addDays(today, 1) };
    await teacher.call('POST', `classes/${schoolClass.id}/assignments`, work);
    await enterCard(page, cards[0].code);
    await expect(page.getByRole('article', { name: 'Yıldız avı' })).toContainText('Son gün yarın');
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Başla' }).click();
    await page.getByTestId('start').click();
    await expect(pupils.moves).toHaveText('18');
    await expect(page.getByTestId('goal')).toHaveText('0/9 yıldız');
    await expectAccessible(page);

    await page.route('**/pupil/candy/wins', (route) => route.abort());
    const won = await pupils.playOut();
    await expect(pupils.ending).toContainText('bağlantı gelince kaydedilecek');
    await expect(page.getByRole('textbox')).toHaveCount(0);
    await page.getByRole('link', { name: 'Sayfama dön' }).click();
    await signOut();
    const stored = await page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
    expect(stored).not.toMatch(/Işıl|teneffus\.pupil\./);
    return won;
  });

  await test.step('it is delivered as hers while Çağan plays, who has none of it', async () => {
    await signInAsPupil(page, cards[1].code);
    await page.unrouteAll();
    await Promise.all([page.waitForResponse('**/pupil/candy/wins'), page.goto('candy')]);
    await expect(page.getByText('0 / 60')).toBeVisible();
    await expect(page.getByTestId('goal')).toHaveText('0/9 yıldız');
    await page.getByRole('link', { name: 'Sayfama dön' }).click();
    await page.getByRole('button', { name: 'Şeker yıldızı' }).click();
    await expect(page.getByRole('listitem')).toHaveText([new RegExp(`Işıl\\s*${stars}`)]);
    await expectAccessible(page);
    await signOut();
  });

  await test.step("the guest's level is as she left it", async () => {
    await page.goto('candy');
    await expect(guests.moves).toHaveText('17');
    await guests.button('Harita').click();
    await expect(page.getByText('0 / 60')).toBeVisible();
  });

  await test.step('Işıl finds her stars in a wiped browser', async () => {
    await page.evaluate(() => localStorage.clear());
    await signInAsPupil(page, cards[0].code);
    await expect(page.getByRole('article', { name: 'Yıldız avı' })).toContainText(`${stars}/9 yıldız`);
    await page.getByRole('link', { name: 'Şeker Şöleni' }).click();
    await expect(page.getByText(`${stars} / 60`)).toBeVisible();
  });
});
