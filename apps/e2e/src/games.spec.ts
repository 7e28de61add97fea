import { expect, expectAccessible, test } from './support';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function chooseFromMenu(page, item) {
  await press(page, 'Diğer işlemler');
  await page.getByRole('menuitem', { name: item }).click();
}

test('set-up says where a set falls short, and a game is repeated, given a new code and deleted', async ({
  page,
  teacher,
}) => {
  await teacher.createSet('Kısa liste', [
    ['su', 'İçeriz'],
    ['kar', 'Kışın yağar'],
    ['dolu', 'Buz taneleri'],
    ['yağmur', 'Şemsiye açtırır'],
  ]);
  await page.goto('console/games');
  await page.getByRole('link', { name: 'İlk oyunumu hazırla' }).click();
  await page.getByRole('combobox', { name: 'Soru seti' }).fill('kısa lis');
  await page.getByRole('option', { name: 'Kısa liste' }).click();
  await expect(page.getByText('14 yerine 2 kelime')).toBeVisible();
  await expect(page.getByText('En yakın uzunluklar')).toBeVisible();
  await expectAccessible(page);

  const teams = page.getByRole('group', { name: 'Takım sayısı' });
  for (let count = 2; count < 5; count++) await teams.getByLabel('Artır').click();
  await expect(page.getByRole('button', { name: 'Oyunu hazırla' })).toBeDisabled();
  await teams.getByLabel('Azalt').click();
  await page.getByRole('group', { name: 'Oyun süresi' }).getByLabel('Azalt').click();
  await page.getByLabel('1. takım').fill('<b>Kartallar</b>');
  await press(page, 'Oyunu hazırla');

  const code = page.getByTestId('game-code');
  const firstCode = await code.textContent();
  await press(page, 'Cevapları göster');
  await expect(page.getByRole('cell', { name: '<b>Kartallar</b>' })).toBeVisible();
  await expectAccessible(page);
  await chooseFromMenu(page, 'Yeni kod al');
  await press(page, 'Yeni kod al');
  await expect(code).not.toHaveText(firstCode);

  await chooseFromMenu(page, 'Aynı ayarlarla yeni oyun');
  await expect(page.getByRole('group', { name: 'Oyun süresi' })).toContainText('4:30');
  await expect(page.getByLabel('1. takım')).toHaveValue('<b>Kartallar</b>');
  await page.goBack();

  await chooseFromMenu(page, 'Oyunu sil');
  await expectAccessible(page.getByRole('alertdialog'));
  await press(page, 'Sil');
  await expect(page.getByText('Henüz oyun hazırlamadınız')).toBeVisible();
  await expectAccessible(page);
});
