import { expect, expectAccessible, test } from './support';

const FRUIT = [
  ['elma', 'Kırmızı ya da yeşil olur'],
  ['armut', 'Altı geniş, üstü dar'],
  ['kiraz', 'Küpe yapılır'],
] as const;

const MARKUP = `<b>Kalın</b> "tırnak" 'tek' =1+1`;

const word = (page, row) => page.getByRole('textbox', { name: `Cevap, satır ${row}`, exact: true });
const clue = (page, row) => page.getByRole('textbox', { name: `Soru, satır ${row}`, exact: true });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const questionsIn = async (teacher, id) =>
  (await teacher.call('GET', `sets/${id}`)).questions.map(({ id, ...rest }) => rest);
const wordsIn = async (teacher, id) => (await questionsIn(teacher, id)).map(({ answers }) => answers[0]);

async function chooseFromMenu(page, item) {
  await page.getByRole('button', { name: 'Diğer işlemler' }).first().click();
  await page.getByRole('menuitem', { name: item }).click();
}

function paste(field, text) {
  return field.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    element.focus();
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

test('a set is typed, pasted, reordered and undone, and saved as she goes', async ({ page, teacher }) => {
  await page.goto('console/sets/new');
  await word(page, 1).click();
  await page.keyboard.type('iğne');
  await page.keyboard.press('Tab');
  await page.keyboard.type('İpliği taşır\nıtır\nKokulu bir saksı bitkisi\n');
  await page.waitForURL(/sets\/[\da-f-]{36}$/);
  const id = page.url().split('/').pop();
  const expectSaved = (...words) => expect.poll(() => wordsIn(teacher, id)).toEqual(words);

  await paste(word(page, 3), 'çınar\t"Ulu\r\nağaç"\r\npusula\tKuzeyi gösterir\r\n');
  await expectSaved('iğne', 'ıtır', 'çınar', 'pusula');
  await expect(clue(page, 3)).toHaveValue('Ulu\nağaç');
  await expect(page.getByLabel('4 harfli: 2 kelime', { exact: true })).toBeVisible();
  await expectAccessible(page);

  await word(page, 4).press('Alt+ArrowUp');
  await expectSaved('iğne', 'ıtır', 'pusula', 'çınar');
  await page.locator('[data-row="0"] .handle').dragTo(word(page, 3), { targetPosition: { x: 5, y: 2 } });
  await expectSaved('ıtır', 'iğne', 'pusula', 'çınar');

  for (let step = 0; step < 3; step++) await press(page, 'Geri al');
  await expectSaved('iğne', 'ıtır');
  await word(page, 1).press('Control+y');
  await expectSaved('iğne', 'ıtır', 'çınar', 'pusula');
});

test('two tabs keep both their edits, and she chooses where they clash', async ({ page, context, teacher }) => {
  const { id } = await teacher.createSet('Meyveler', FRUIT);
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto(`console/sets/${id}`);
    await expect(word(tab, 1)).toHaveValue('elma');
  }

  await word(page, 1).fill('ayva');
  await expect.poll(() => wordsIn(teacher, id)).toEqual(['ayva', 'armut', 'kiraz']);
  await word(other, 3).fill('vişne');
  await expect(other.getByText('İki tarafın değişiklikleri birleştirildi')).toBeVisible();
  await expect.poll(() => wordsIn(teacher, id)).toEqual(['ayva', 'armut', 'vişne']);

  await word(page, 3).fill('incir');
  await expect(page.getByText('Hangisi kalsın?')).toBeVisible();
  await expectAccessible(page);
  expect(await wordsIn(teacher, id)).toEqual(['ayva', 'armut', 'vişne']);
  await press(page, 'Buradaki kalsın');
  await expect.poll(() => wordsIn(teacher, id)).toEqual(['ayva', 'armut', 'incir']);
});

test('a draft outlives a failed save with a reload, and an expired session', async ({ page, context, teacher }) => {
  const { id } = await teacher.createSet('Meyveler', FRUIT);
  await page.goto(`console/sets/${id}`);
  await page.route(`**/api/v1/sets/${id}`, (route) =>
    route.request().method() === 'PUT' ? route.abort() : route.continue(),
  );
  await word(page, 1).fill('ayva');
  await expect(page.getByText('Yazdıklarınız bu tarayıcıda saklanıyor')).toBeVisible();
  await page.reload();
  await expect(word(page, 1)).toHaveValue('ayva');
  await page.unrouteAll();
  await expect.poll(() => wordsIn(teacher, id)).toEqual(['ayva', 'armut', 'kiraz']);

  await context.clearCookies();
  await word(page, 2).fill('erik');
  await page.getByLabel('Şifre', { exact: true }).fill(teacher.password);
  await expectAccessible(page);
  await press(page, 'Giriş yap');
  await expect.poll(() => wordsIn(teacher, id)).toEqual(['ayva', 'erik', 'kiraz']);
});

test('a set is found, shared, copied by a colleague, deleted and brought back', async ({
  page,
  teacher,
  admin,
  newDevice,
}) => {
  const { id } = await teacher.createSet('IŞIK ve İzleri', FRUIT);
  await page.goto('console/sets');
  await page.getByRole('searchbox').fill('ışık izleri');
  await expect(page.locator('tf-set-card')).toHaveText([/IŞIK ve İzleri/]);
  await chooseFromMenu(page, 'Okulla paylaş');
  await expect(page.locator('tf-set-card')).toContainText('Okulla paylaşıldı');
  await expectAccessible(page);

  const device = await newDevice();
  await (await admin.inviteTeacher()).signIn(device);
  const colleague = await device.newPage();
  await colleague.goto(`console/sets/${id}`);
  await expect(word(colleague, 1)).not.toBeEditable();
  await press(colleague, 'Kopyasını oluştur');
  await expect(colleague.getByLabel('Setin adı')).toHaveValue('IŞIK ve İzleri (kopya)');

  await chooseFromMenu(page, 'Sil');
  await expect(page.getByText('Aramanıza uyan set yok')).toBeVisible();
  await page.goto('console/sets?scope=deleted');
  await press(page, 'Geri getir');
  await expect(page.getByText('Silinmiş setiniz yok')).toBeVisible();
  expect((await teacher.call('GET', `sets/${id}`)).deletedAt).toBeNull();
});

test('an English list pasted into an empty set makes it English', async ({ page, teacher }) => {
  await page.goto('console/sets/new');
  await paste(word(page, 1), 'wire\tA thin metal thread\nfish\tIt swims in the sea');
  await page.waitForURL(/sets\/[\da-f-]{36}$/);
  expect((await teacher.call('GET', `sets/${page.url().split('/').pop()}`)).language).toBe('en');
});

test('each type is written in the form, tried in its preview and saved as typed', async ({ page, teacher }) => {
  const form = page.getByRole('dialog');
  const field = (name) => form.getByRole('textbox', { name, exact: true });
  const preview = form.locator('tf-question-preview');
  const begin = async (type, prompt) => {
    await form.getByRole('radio', { name: type }).check();
    await field('Soru').fill(prompt);
  };
  await page.goto('console/sets/new');
  await press(page, 'Soru ekle');

  await begin('Yazılı cevap', MARKUP);
  await expect(preview).toContainText('Doğru cevabı henüz belirtmediniz');
  await field('Doğru cevap').fill('=1+1');
  await press(form, 'Başka bir cevap da kabul et');
  await page.keyboard.type('iki');
  await expect(preview.getByTestId('prompt')).toHaveText(MARKUP);
  for (const key of ['İ', 'K', 'İ', 'Cevapla']) await press(preview, key);
  await expect(preview).toContainText('Doğru sayılır');
  const choose = (buffer) =>
    form.locator('[type=file]').setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
  await choose(Buffer.from('Bu bir resim değil'));
  await expect(form.getByRole('alert')).toContainText('bir resim değil');
  await choose(await page.screenshot({ clip: { x: 0, y: 0, width: 60, height: 40 } }));
  await field('Resimde ne var?').fill(MARKUP);
  await expect(preview.getByRole('img', { name: MARKUP })).toHaveJSProperty('naturalWidth', 60);
  await expectAccessible(page);

  await press(form, 'Bir soru daha');
  await begin('Çoktan seçmeli', 'Hangisi asal?');
  await form.getByRole('checkbox', { name: 'A doğru' }).check();
  await field('A seçeneği').click();
  // On its way to 21, the second choice is for a moment the same as the right one.
  await page.keyboard.type('2\n21\n<i>4</i>');
  await field('Açıklama').fill(MARKUP);
  await form.getByRole('radio', { name: 'Doğru / yanlış' }).check();
  await form.getByRole('radio', { name: 'Çoktan seçmeli' }).check();
  await preview.getByRole('button', { name: '<i>4</i>' }).click();
  await expect(preview.getByRole('alert')).toContainText(MARKUP);
  await expectAccessible(page);

  await press(form, 'Bir soru daha');
  await begin('Doğru / yanlış', 'Ay bir yıldızdır.');
  await form.getByRole('radio', { name: 'Yanlış', exact: true }).check();

  await press(form, 'Bir soru daha');
  await begin('Sayı', 'Yaklaşık kaç: ');
  await press(form, 'Kesir');
  await page.keyboard.type('22\n7\n');
  await expect(preview.locator('mfrac')).toHaveText('227');
  await field('Doğru cevap').pressSequentially('3,14');
  await field('Hata payı (±)').pressSequentially('0,05');
  for (const key of ['3', 'Virgül', '1', 'Cevapla']) await press(preview, key);
  await expect(preview).toContainText('Doğru sayılır');
  await expectAccessible(page);
  await press(form, 'Bitti');

  await expect(clue(page, 4)).toBeFocused();
  await expect(clue(page, 1)).toHaveValue(MARKUP);
  await page.waitForURL(/sets\/[\da-f-]{36}$/);
  await expect
    .poll(() => questionsIn(teacher, page.url().split('/').pop()))
    .toEqual([
      { type: 'text', prompt: MARKUP, answers: ['=1+1', 'iki'], picture: { id: expect.any(String), alt: MARKUP } },
      {
        type: 'choice',
        prompt: 'Hangisi asal?',
        choices: ['2', '21', '<i>4</i>'],
        answers: ['2'],
        explanation: MARKUP,
      },
      { type: 'boolean', prompt: 'Ay bir yıldızdır.', answers: ['false'] },
      { type: 'number', prompt: 'Yaklaşık kaç: \\(\\frac{22}{7}\\)', answers: ['3.14'], tolerance: '0.05' },
    ]);
});

test('found rows are edited at once and copied, and the set is opened for practice', async ({ page, teacher }) => {
  const { id } = await teacher.createSet('Karışık', [
    FRUIT[0],
    ['1923', 'Cumhuriyet hangi yıl?'],
    ['on iki', 'Bir yıl kaç ay?'],
  ]);
  const other = await teacher.createSet('Tarihler', []);
  const before = await questionsIn(teacher, id);
  await page.goto(`console/sets/${id}`);
  await page.getByRole('searchbox').fill('YIL');
  await press(page, 'Bulunanları seç');

  await press(page, 'Etiket');
  await page.getByLabel('Yeni etiket').fill('takvim');
  await expectAccessible(page);
  await press(page, 'Ekle');
  await press(page, 'Süre');
  await page.getByRole('menuitem', { name: '20 saniye' }).click();
  await press(page, 'Tür');
  await page.getByRole('menuitem', { name: 'Sayı' }).click();
  await expect(page.getByText('1 soru değişti, 1 soru olduğu gibi kaldı')).toBeVisible();
  const added = { tags: ['takvim'], seconds: 20 };
  const edited = [
    { ...before[1], ...added, type: 'number' },
    { ...before[2], ...added },
  ];
  await expect.poll(() => questionsIn(teacher, id)).toEqual([before[0], ...edited]);

  await press(page, 'Sete kopyala');
  await page.getByRole('button', { name: 'Tarihler' }).click();
  await expect.poll(() => questionsIn(teacher, other.id)).toEqual(edited);

  await page.getByRole('button', { name: /^Kelime oyunu/i }).click();
  await page.getByRole('button', { name: 'soru yazılı cevaplı değil' }).click();
  await expect(word(page, 2)).toBeFocused();
  await expectAccessible(page);
  await press(page, 'Sil');
  await expect.poll(() => wordsIn(teacher, id)).toEqual(['elma']);
  for (let step = 0; step < 4; step++) await press(page, 'Geri al');

  await page.getByText('Yazım hataları').click();
  await page.getByLabel('Tek harf hatasını hoş gör').check();
  await press(page, 'Alıştırma kodu');
  await press(page, 'Kod oluştur');
  await expect(page.getByTestId('practice-code')).toHaveText(/^\d{6}$/);
  await expectAccessible(page);
  expect(await teacher.call('GET', `sets/${id}`)).toMatchObject({ forgivesSlip: true });
  expect(await questionsIn(teacher, id)).toEqual(before);
  await press(page, 'Kodu iptal et');
  await press(page.getByRole('alertdialog'), 'Kodu iptal et');
  await expect(page.getByRole('button', { name: 'Kod oluştur' })).toBeVisible();
});
