import { readFileSync } from 'node:fs';
import { Simulation } from '@teneffus/games/combat';
import { Account, expect, expectAccessible, test, WITH_ADMIN } from './support';
import { Battle } from './support/battle';

const HEADER =
  'enemy_id,enemy_name,enemy_emoji,base_hp,base_damage_multiplier,difficulty_level,enemy_type,special_ability_id,special_ability_description';
const LEVELS = Array.from({ length: 10 }, (_, index) => index + 1);
const ROWS = LEVELS.flatMap((level) => [
  `n${level},<i>Silgi</i> ${level},🐛,150,1,${level},normal,toz,Tozu savurur,hapşırtır`,
  `b${level},Tebeşir ${level},🐲,400,2,${level + 2},boss,,`,
]);

test('an admin imports a table, mends it, tries it in the lab, publishes it and rolls it back', async ({
  page,
  startServer,
  newDevice,
}) => {
  const server = await startServer(WITH_ADMIN);
  const admin = await Account.admin(server);
  await admin.signIn(page.context());
  const press = (name) => page.getByRole('button', { name, exact: true }).last().click();
  const openTab = (name) => page.getByRole('tab', { name }).click();
  const dialog = page.getByRole('dialog');
  const workspace = () => admin.call('GET', 'enemy-table');
  const choose = async (buffer) => {
    await press('Dosyadan aktar');
    await page.locator('input[type=file]').setInputFiles({ name: 'tablo.csv', mimeType: 'text/csv', buffer });
  };
  await page.goto(`${server.url}console/enemies`);

  await test.step('an error must be mended, and a table with a gap cannot be published', async () => {
    await choose(Buffer.from([HEADER, ...ROWS.slice(0, -1)].join('\n').replace('150', '15O')));
    await expect(dialog).toContainText('2. satır, base_hp sütunu: “15O” bir sayı değil');
    await expect(dialog.getByRole('button', { name: 'devam et' })).toBeDisabled();
    await expectAccessible(page);
    await dialog.getByRole('textbox', { name: '2. satır, Can', exact: true }).fill('150');
    await page.keyboard.press('Tab');
    await press('19 düşmanla devam et');

    await page.getByRole('radio', { name: 'yerine geçsin' }).check();
    await expect(dialog).toContainText('130 düşman çıkarılıyor');
    await expectAccessible(page);
    await press('Taslağa kaydet');
    await expect(dialog).toHaveCount(0);
    await press('Yayımla');
    await expect(dialog.getByRole('button', { name: 'Yayımla' })).toBeDisabled();
    await press('Vazgeç');
  });

  await test.step('she fills the gap, maps an ability and changes a setting', async () => {
    await page.getByRole('button', { name: /Yok\s+10\. katman/ }).click();
    await press('Düşman ekle');
    await dialog.getByLabel('Ad', { exact: true }).fill('Son Zil');
    await dialog.getByLabel('Hasar çarpanı').fill('8,5');
    await expectAccessible(page);
    await press('Kaydet');
    await expect(page.getByRole('button', { name: 'Son Zil' })).toContainText('×8,5');
    await expectAccessible(page);

    await openTab('Yetenekler');
    await press('Eşleştir');
    await page.getByRole('menuitem', { name: 'Çeviklik' }).click();
    await expect(page.getByText('evasion, toz · 10 düşman')).toBeVisible();
    await expectAccessible(page);
    await page.locator('tf-ability-list header').getByRole('button').click();
    await expectAccessible(dialog);
    await press('Vazgeç');

    await openTab('Ayarlar');
    await page.getByLabel('Düşmanın temel vuruşu').fill('12');
    await expectAccessible(page);
    await page.locator('tf-settings-form').getByRole('button', { name: 'Taslağa kaydet' }).click();
    await expect.poll(async () => (await workspace()).draft.settings.strikeBase).toBe(12);
  });

  await test.step("the lab can be cancelled, and gives the simulation's figures", async () => {
    await openTab('Denge');
    await press('Botları oynat');
    await expect(page.getByRole('progressbar')).toBeVisible();
    await press('Durdur');
    await expect(page.getByRole('progressbar')).toBeHidden();
    await press('Botları oynat');

    const { draft, published } = await workspace();
    for (const [side, table] of Object.entries({ draft, published })) {
      const { layers } = new Simulation(table, 0.9).play(1000).report();
      const rates = layers.map(({ clearRate }) =>
        clearRate.toLocaleString('tr', { style: 'percent', maximumFractionDigits: 1 }),
      );
      await expect(page.getByTestId(`lab-${side}`).locator('td:nth-child(2)')).toHaveText(rates, { timeout: 90_000 });
    }
    await expectAccessible(page);
  });

  await test.step('once published, it is what a guest plays', async () => {
    await press('Yayımla');
    await dialog.getByLabel('Not').fill('Sınıfın çizdikleri');
    await expectAccessible(page);
    await press('Yayımla');
    await expect(page.getByText('Sürüm 2 yayında')).toBeVisible();

    const battle = new Battle(await (await newDevice()).newPage());
    await battle.page.goto(`${server.url}battle`);
    await battle.page.getByTestId('start').click();
    await battle.enterLayer.click();
    await expect(battle.foe).toHaveText('<i>Silgi</i> 1');
    await expect(battle.page.getByText('Bazen vuruşundan kaçar')).toBeVisible();
  });

  await test.step('its export imports again unchanged, and the old version comes back', async () => {
    const downloading = page.waitForEvent('download');
    await press('İndir');
    await page.getByRole('menuitem', { name: 'CSV' }).click();
    await choose(readFileSync(await (await downloading).path()));
    await press('20 düşmanla devam et');
    await dialog.getByRole('button', { name: 'Taslağa kaydet' }).click();
    await expect(page.getByText('Dosya, yayındaki tabloyla aynı')).toBeVisible();

    await openTab('Sürümler');
    await expect(page.getByText('Sınıfın çizdikleri')).toContainText('yonetici');
    await expectAccessible(page);
    await press('Bu sürüme dön');
    await page.getByRole('alertdialog').getByRole('button', { name: 'Bu sürüme dön' }).click();
    await expect(page.getByText('1. sürüme dönüldü')).toContainText('130 düşman');
  });
});
