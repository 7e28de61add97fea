import { refuseBadNickname } from './nicknames';

const NAMES =
  `Işık IŞIK Isik Su Şık Sıla Sıtkı Amine Amina Anıl Asya Aslı Cuma Cumali Cumhur Kemal Cemal Nazik Nazlı Şükran Şevval
  Göktuğ Gökçe Pınar Dicle Fuat Ufuk Şafak Tufan Sema Memet Ekin Can Ata Ece Nur Ayşe Yiğit Çağrı Ömer Muhammed Sümeyye Hümeyra Tuğba
  Berra Esra Kübra Büşra Fatih Furkan Bahtiyar Eşref Şerif Sadık Aşık Klasik Kunt Baki Bora Hasan Nisa Negin Rana Sena Melisa Eslem
  Cassie Titus Jessica Sasha Dickens Scarlett Ana Al Jo Ali07 Ela.5A Kartal1903 Tanal Sanal Assel Arsel Efe!`.split(
    /\s+/,
  );

it.each([
  ...NAMES,
  'Işık Su',
  'Ali K',
  'Ali Ak',
  'A. K.',
  'Ali 5/A',
  'Ali 455',
  'Amina Koç',
  'Elif Nur 5-A',
  'Hızlı Tilki',
  "D'Arcy",
  'Мария',
])('takes %s', (name) => {
  expect(() => refuseBadNickname(name)).not.toThrow();
});

it.each([
  ...[
    'siktir',
    'SİKTİR',
    'SIKTIR git',
    's1kt1r',
    's i k',
    'a.m.k',
    'amk07',
    'götveren',
    'Salak Ali',
    'piiiiç',
    'serefsiz',
  ],
  ...['sikim', 'sikiyim', 'amina koyim', 'götün', 'sıçtım', 'oros pu', 'cumafuck', 'dicleshit'],
  ...['fuck', 'FUCK you', 'sh1t', 'SHIT', 'xXbitchXx', 'f u c k'],
  ...['A', '1234', '<b>Ali</b>', 'Ali 0532 111 22 33'],
])('refuses %s', (name) => expect(() => refuseBadNickname(name)).toThrow('Choose another'));
