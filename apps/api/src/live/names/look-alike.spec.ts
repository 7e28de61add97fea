import { nicknameSchema } from '@teneffus/contracts';
import { refuseBadNickname } from '../../leaderboards/nicknames';
import { lookAlikeKey } from './look-alike';

it.each([
  ['case', 'Ali', 'ALİ'],
  ['case on an English keyboard', 'Işıl', 'ISIL'],
  ['spacing', 'Ayşe Nur', ' A y şenur'],
  ['punctuation', "D'Arcy", 'd.arcy!_'],
  ['a letter that is drawn as an apostrophe', 'Ali', 'Ali\u02BC'],
  ['combining marks', 'Gül', 'Gu\u0308l'],
  ['wide and mathematical letters', 'Ece', 'Ｅ𝐜ｅ'],
  ['invisible characters', 'Can', 'C\u200Da\uFE0Fn\u3164'],
  ['Turkish letters', 'Çağrı Öşü', 'Cagri Osu'],
  ['I, l and 1', 'Ali', 'AI1'],
  ['O and 0', 'Onur', '0nur'],
  ['rn and m', 'Emre', 'Er.nre'],
  ['vv and w', 'Will', 'VVill'],
  ['Cyrillic twins', 'Ece Kaya', 'Есе Кауа'],
  ['Greek twins', 'OZAN', 'ΟΖΑΝ'],
  ['case in Cyrillic', 'Мария', 'МАРИЯ'],
  ['small capitals', 'Ata', 'ᴀᴛᴀ'],
])('sees through %s', (_, name, twin) => expect(lookAlikeKey(twin)).toBe(lookAlikeKey(name)));

it('keeps different names apart', () => {
  const names = [
    ...'Ali Ata Alp Su Sy Ela Eda Ece Efe Ege Can Cem Nil Nur Naz Ada Ara Emir Emre Мария Марина राम रीमा علي عمر'.split(
      ' ',
    ),
    ...Array.from({ length: 1200 }, (_, number) => `Oyuncu ${number}`),
  ];
  expect(new Set(names.map(lookAlikeKey)).size).toBe(names.length);
});

it.each(['Su', 'Al', 'Ay', 'Öz', 'Jo'])('lets %s be a nickname', (name) => {
  expect(() => refuseBadNickname(nicknameSchema.parse(name))).not.toThrow();
});
