import { STARTER_PACK } from '@teneffus/games/match3/starter';
import { winLevel } from '../testing/candy-runs';
import { TestSchool } from '../testing/test-school';

const school = new TestSchool();
let guest;
beforeAll(async () => {
  await school.start();
  guest = school.stranger();
});
afterAll(() => school.stop());

const get = (path) => guest.call('GET', `/api/${path}`);
const post = (body, headers) => guest.send('POST', '/api/leaderboard', body, headers);
const SCORE = { levelId: 1, isim: 'Oyuncu', skor: 4250, yildiz: 2 };

it('describes the game, its candies and its levels', async () => {
  expect(await get('saglik')).toEqual({ durum: 'ok', oyun: 'Teneffüs', bolumSayisi: 20 });
  const candies = await get('sekerler');
  expect(candies[0]).toEqual({ id: 0, ad: 'Çilek', renk: '#ff3355', sekil: 'daire' });
  expect([candies.length, new Set(candies.map(({ sekil }) => sekil)).size]).toEqual([6, 3]);

  const levels = await get('levels');
  expect(levels[1]).toEqual({
    ...{ id: 2, ad: 'Çilek Bahçesi', satir: 7, sutun: 7, hamle: 20, yildizlar: [7500, 10600, 13300] },
    hedefler: [{ tip: 'collect', renk: 0, adet: 18 }],
  });
  expect([levels[0].hedefler, levels[5].hedefler]).toEqual([
    [{ tip: 'score', adet: 3000 }],
    [{ tip: 'jel', adet: 14 }],
  ]);

  const { tahtaDuzeni, jel, ...outline } = await get('levels/6');
  expect([outline, jel[0], jel.at(-1)]).toEqual([levels[5], '3:0', '4:6']);
  expect(tahtaDuzeni[0]).toEqual(['block', 'block', 'normal', 'normal', 'normal', 'block', 'block']);
  const { tahta, ...rest } = await get('levels/6/board');
  expect(rest).toEqual({ levelId: 6, jel });
  expect(tahta.map((row) => row.map((id) => (candies[id] ? 'normal' : 'block')))).toEqual(tahtaDuzeni);
});

it("lists the best ten, each player once, and keeps posted scores out of the apps' boards", async () => {
  const won = await winLevel(guest, STARTER_PACK.levels[0]);
  await guest.call('POST', 'candy/scores', won.body);
  for (let skor = 1; skor <= 12; skor++) await post({ ...SCORE, isim: `Oyuncu ${skor}`, skor });
  await post({ ...SCORE, skor: 900_000 });
  const { status, body } = await post({ ...SCORE, isim: 'OYUNCU' });

  expect([status, body]).toEqual([201, { basarili: true, kayitlar: (await get('leaderboard/1')).kayitlar }]);
  expect(body.kayitlar.map(({ skor }) => skor)).toEqual([900_000, won.score, 12, 11, 10, 9, 8, 7, 6, 5]);
  expect(body.kayitlar.slice(0, 2)).toEqual([
    { isim: 'Oyuncu', skor: 900_000, yildiz: 2, tarih: expect.any(String), dogrulandi: false },
    { isim: 'Işık', skor: won.score, yildiz: won.stars, tarih: expect.any(String), dogrulandi: true },
  ]);
  expect((await guest.call('GET', 'candy/leaderboard?levelId=1')).items).toMatchObject([{ nickname: 'Işık' }]);
});

it.each([
  [404, 'Bölüm', () => guest.send('GET', '/api/levels/21')],
  [404, 'Bölüm', () => guest.send('GET', '/api/levels/bir/board')],
  [404, 'Bölüm', () => guest.send('GET', '/api/leaderboard/1e0')],
  [404, 'Bölüm', () => post({ ...SCORE, levelId: 21 })],
  [400, 'skor', () => post({ ...SCORE, skor: -1 })],
  [400, 'isim', () => post({ ...SCORE, isim: ' ' })],
  [400, 'isim', () => post({ ...SCORE, isim: 'salak' })],
  [400, 'JSON', () => post('{')],
  [400, 'json', () => post('a=1', { 'content-type': 'text/plain' })],
  [413, '16 kB', () => post({ ...SCORE, isim: 'a'.repeat(20_000) })],
])('answers %d with a hata about %s', async (status, word, request) => {
  const answer = await request();
  expect([answer.status, answer.body]).toEqual([status, { hata: expect.stringContaining(word) }]);
});

it('takes no score while an admin has closed the route, and lets her erase those it took', async () => {
  const admin = await school.admin();
  expect(await admin.call('PUT', 'posted-scores', { isOpen: false })).toEqual({ isOpen: false, count: 10 });
  expect(await post(SCORE)).toMatchObject({ status: 404, body: { hata: 'Yönetici skor göndermeyi kapattı' } });
  await admin.call('DELETE', 'posted-scores');
  expect((await get('leaderboard/1')).kayitlar).toMatchObject([{ dogrulandi: true }]);
  await admin.call('PUT', 'posted-scores', { isOpen: true });
  expect((await post(SCORE)).status).toBe(201);
});

it('refuses a flood', async () => {
  const answers = await Promise.all(Array.from({ length: 300 }, () => post(SCORE)));
  expect(answers.find(({ status }) => status === 429).body).toEqual({ hata: expect.stringContaining('Çok fazla') });
});
