import { headerWords } from '../table/header-words';
import { cellAt, isFullRow, type Row } from '../table/workbook';

/** A `place` counts the rows. A `count` may do that, or be the school number. */
const HEADERS = {
  firstName: 'ad adi isim ismi firstname firstnames first givenname givennames forename forenames',
  name: 'name names isimler adlar adlari',
  lastName: 'soyad soyadi soyisim soyismi soyadlari surname lastname last familyname',
  wholeName:
    'adsoyad adisoyadi adsoyadi adisoyad isimsoyisim ismisoyismi isimsoyad tamad tamadi fullname namesurname firstlastname',
  surnameFirst: 'soyadad soyadiadi soyisimisim surnamename lastnamefirstname lastfirst surnameforename',
  number: 'okulno okulnumarasi okulnumara okulnosu schoolno schoolnumber schoolid rollno rollnumber admissionno',
  count: 'no nu nosu numara numarasi number num nr id',
  place: 'sno sn sira sirano siranu siranumarasi # row rowno index order',
  class: 'sinif sinifi sinifadi sinifsube sinifisubesi sinifsubesi sinifisube class classname classroom form homeroom',
  grade: 'sinifduzeyi sinifseviyesi duzey seviye grade gradelevel year yeargroup',
  section: 'sube subesi subeadi section',
};
export type Role = keyof typeof HEADERS | 'pupil';

const ROLES = new Map(
  Object.entries(HEADERS).flatMap(([role, headers]) => headers.split(' ').map((header) => [header, role as Role])),
);
const PUPIL = /^(ogrenci|ogrencinin|ogrenciler|ogrencilerin|ogr|students?|pupils?|learner|child)$/;
const FILLER = /^(ve|and|of|the|nin)$/;
const OTHER_PERSON = /^(veli|anne|baba|parent|guardian|mother|father)/;
const NAME_ROLES: readonly (Role | undefined)[] = ['firstName', 'name', 'wholeName', 'surnameFirst'];

/** Only a header that is known whole has a role, so `Veli Adı` and `T.C. Kimlik No` have none. */
function roleOf(cell: string): Role | undefined {
  const words = headerWords(cell.replace(/['’]s\b/, '')).filter((word) => !FILLER.test(word));
  const rest = words.filter((word) => !PUPIL.test(word)).join('');
  const isPupils = words.some((word) => PUPIL.test(word)) || /^(ogrenci|student)/.test(rest);
  const role = ROLES.get(rest.replace(/^(ogrenci|student)/, ''));
  if (!isPupils) return role;
  return rest === '' ? 'pupil' : role === 'count' || rest === '#' ? 'number' : role;
}

export const namesAnother = (header: string): boolean => OTHER_PERSON.test(headerWords(header).join(''));

/** `Öğrenci` or `Okul No` needs company, since a row may say the first and a title the second. */
export function isHeader(row: Row): boolean {
  if (row.cells.some((cell) => /^\d{3,}$/.test(cell))) return false;
  const roles = row.cells.map(roleOf).filter((role) => role !== undefined);
  if (roles.some((role) => NAME_ROLES.includes(role))) return true;
  if (roles.includes('pupil')) return roles.length > 1 || !isFullRow(row);
  return roles.includes('number') && isFullRow(row) && !/[\d:]/.test(row.cells.join(''));
}

/** Each column's role. In a header of two rows, the upper one fills the gaps, and says whose name a name is. */
export function rolesOf(header: Row, above?: Row): (Role | undefined)[] {
  const upper = above?.number === header.number - 1 && isFullRow(above) ? above.cells : [];
  const isUpperHeader = !upper.some((cell) => cell.includes(':'));
  let group = '';
  return Array.from({ length: Math.max(header.cells.length, upper.length) }, (_, column) => {
    const over = isUpperHeader ? (upper[column] ?? '') : '';
    group = over || group;
    return namesAnother(group) ? undefined : roleOf(cellAt(header, column) || over);
  });
}
