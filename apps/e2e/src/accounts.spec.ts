import { expect, expectAccessible, test } from './support';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const password = (page, label = 'Şifre') => page.getByLabel(label, { exact: true });

async function takeLink(page) {
  const link = await page.getByRole('dialog').getByRole('code').innerText();
  await press(page, 'Kapat');
  return link;
}

async function signIn(page, username, secret) {
  await page.getByLabel('Kullanıcı adı').fill(username);
  await password(page).fill(secret);
  await press(page, 'Giriş yap');
}

test('the admin invites a teacher, resets her password and disables her', async ({ page, admin, newDevice }) => {
  await admin.signIn(page.context());
  await page.goto('console/teachers');
  await page.getByLabel('Öğretmenin adı').fill('Müzik öğretmeni');
  await press(page, 'Davet bağlantısı oluştur');
  await expectAccessible(page.getByRole('dialog'));
  const invitation = await takeLink(page);

  const hers = await (await newDevice()).newPage();
  await hers.goto(invitation);
  await expect(hers.getByLabel('Adınız ve soyadınız')).toHaveValue('Müzik öğretmeni');
  await hers.getByLabel('Kullanıcı adı').fill(admin.username);
  await press(hers, 'Hesabımı aç');
  await expect(hers.getByText('Şifre en az 8')).toBeVisible();
  await expectAccessible(hers);
  await password(hers).fill('do re mi fa sol');
  await press(hers, 'Hesabımı aç');
  await expect(hers.getByRole('alert')).toContainText('kullanıcı adı alınmış');
  await hers.getByLabel('Kullanıcı adı').fill('müzik');
  await press(hers, 'Hesabımı aç');
  await expect(hers.getByRole('heading', { name: 'Soru setleri' })).toBeVisible();
  await expect(hers.getByRole('button', { name: 'Yönetim' })).toBeHidden();

  await hers.goto(invitation);
  await expect(hers.getByText('Bu bağlantı kullanılmış')).toBeVisible();

  await page.reload();
  await press(page, 'Müzik öğretmeni için işlemler');
  await page.getByRole('menuitem', { name: 'Şifresini yenile' }).click();
  await hers.goto(await takeLink(page));
  await password(hers, 'Yeni şifre').fill('la si do re mi');
  await press(hers, 'Kaydet ve giriş yap');
  await press(hers, 'Hesap menüsü');
  await hers.getByRole('menuitem', { name: 'Çıkış yap' }).click();

  await press(page, 'Müzik öğretmeni için işlemler');
  await page.getByRole('menuitem', { name: 'Hesabı kapat' }).click();
  await press(page, 'Hesabı kapat');
  await expect(page.getByRole('listitem').filter({ hasText: 'Müzik öğretmeni' })).toContainText('Kapalı');
  await expectAccessible(page);
  await signIn(hers, 'müzik', 'la si do re mi');
  await expect(hers.getByRole('alert')).toContainText('Hesabınız kapatılmış');
});

test('a teacher signs in on her way to a page, changes her password, and reads it in English', async ({
  page,
  admin,
}) => {
  const teacher = await admin.inviteTeacher();
  await page.goto('console/account');
  await signIn(page, teacher.username, 'yanlış şifre');
  await expect(page.getByRole('alert')).toContainText('şifre yanlış');
  await expectAccessible(page);
  await signIn(page, teacher.username, teacher.password);

  await password(page, 'Şu anki şifre').fill(teacher.password);
  await password(page, 'Yeni şifre').fill('yepyeni bir şifre');
  await press(page, 'Şifreyi değiştir');
  await expect(page.getByText('Şifreniz değişti')).toBeVisible();
  await expectAccessible(page);
  await expect(teacher.call('GET', 'session')).rejects.toThrow('not-signed-in');

  await press(page, 'English');
  await page.reload();
  await expect(page).toHaveTitle('My account · Teneffüs');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});

test('the API reference draws under its content security policy', async ({ page }) => {
  await page.goto('api/docs');
  await page.getByText('Who is signed in', { exact: true }).hover();
  // A list this long is drawn only as far as it is scrolled.
  await expect(async () => {
    await page.mouse.wheel(0, 500);
    await expect(page.getByText('Open a prepared game by its code')).toBeVisible({ timeout: 200 });
  }).toPass({ intervals: [0], timeout: 30_000 });
});
