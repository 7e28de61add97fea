import { expect, test } from './support';

const FRUIT = [
  ['elma', 'Kırmızı ya da yeşil olur'],
  ['armut', 'Altı geniş, üstü dar'],
  ['kiraz', 'Küpe yapılır'],
] as const;

const word = (page, row) => page.getByRole('textbox', { name: `Kelime, satır ${row}`, exact: true });
const clue = (page, row) => page.getByRole('textbox', { name: `İpucu, satır ${row}`, exact: true });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const wordsIn = async (teacher, id) =>
  (await teacher.call('GET', `sets/${id}`)).questions.map(({ answers }) => answers[0]);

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
  await expect(page.getByRole('listitem')).toHaveText([/IŞIK ve İzleri/]);
  await chooseFromMenu(page, 'Okulla paylaş');
  await expect(page.getByRole('listitem')).toContainText('Okulla paylaşıldı');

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

for (const format of ['Excel dosyası olarak indir', 'CSV olarak indir']) {
  test(`"${format}" gives a file that imports again unchanged`, async ({ page, teacher }, testInfo) => {
    const words = [...FRUIT, ['toplam', '=2+3 işleminin sonucu; "beş"'] as const];
    const { id } = await teacher.createSet('Dışa aktarılan', words);
    await page.goto(`console/sets/${id}`);
    const downloading = page.waitForEvent('download');
    await chooseFromMenu(page, format);
    const download = await downloading;
    const file = testInfo.outputPath(download.suggestedFilename());
    await download.saveAs(file);

    await page.goto('console/import');
    await page.locator('input[type=file]').setInputFiles(file);
    await press(page, 'Seti oluştur');
    await page.waitForURL(/sets\/[\da-f-]{36}$/);
    const { questions } = await teacher.call('GET', `sets/${page.url().split('/').pop()}`);
    expect(questions.map(({ answers, prompt }) => [answers[0], prompt])).toEqual(words);
  });
}

test('an English list pasted into an empty set makes it English', async ({ page, teacher }) => {
  await page.goto('console/sets/new');
  await paste(word(page, 1), 'wire\tA thin metal thread\nfish\tIt swims in the sea');
  await page.waitForURL(/sets\/[\da-f-]{36}$/);
  expect((await teacher.call('GET', `sets/${page.url().split('/').pop()}`)).language).toBe('en');
});
