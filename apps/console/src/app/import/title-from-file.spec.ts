import { titleFromFile } from './title-from-file';

describe('titleFromFile', () => {
  it.each([
    ['fen_terimleri (2).xlsx', 'Fen terimleri'],
    ['ilk-hafta-5-A.CSV', 'İlk hafta 5-A'],
    ['Türkçe-İngilizce 1.2.txt', 'Türkçe-İngilizce 1.2'],
    ['moodle.gift.txt', 'Moodle'],
    ['5.sinif.fen.docx', '5.sinif.fen'],
    ['3. ünite', '3. ünite'],
    ['.csv', ''],
    [`${'A'.repeat(200)}.csv`, 'A'.repeat(120)],
  ])('names a set after %s', (fileName, title) => {
    expect(titleFromFile(fileName, 'tr')).toBe(title);
  });
});
