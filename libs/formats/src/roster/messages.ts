import type { ProblemParams } from '../problems/messages.en';

type Message = (params: ProblemParams) => string;

const where = ({ firstRow = 0, text }: ProblemParams) => `row ${firstRow}${text ? ` of the sheet “${text}”` : ''}`;
const nerede = ({ firstRow = 0, text }: ProblemParams) => `${text ? `“${text}” sayfasında ` : ''}${firstRow}. satırda`;

export const ROSTER_ENGLISH = {
  'no-pupils': () => 'No pupils were found. Write one name on each row, or choose the column that holds the names.',
  'sheets-without-pupils': ({ text = '' }) =>
    `These sheets do not look like class lists, and were left out: ${text}. If one is, head its names “Name”.`,
  'missing-name': () => 'The name is missing. Write it, or leave the row out.',
  'missing-surname': () => 'The surname is missing.',
  'not-a-name': () => 'This cell holds something other than a name. Write only the name, or check the chosen column.',
  'name-too-long': ({ limit = 0 }) => `The name is over ${limit} characters. Shorten it.`,
  'not-a-class': ({ limit = 0 }) => `This is not a class's name. Write one such as 5/A, in up to ${limit} characters.`,
  'missing-number': () => 'The school number is missing, so this pupil will be known by name alone.',
  'identity-number': () => 'This cell held an identity number, which is never kept. Write the school number instead.',
  'not-a-school-number': ({ limit = 0 }) =>
    `This is not a school number. Write one of up to ${limit} characters, never an identity number, or empty the cell.`,
  'repeated-number': (params) => `The same school number is on ${where(params)}. Give each pupil her own.`,
  'repeated-name': (params) =>
    `The same name is on ${where(params)}. If they are two pupils, give them school numbers to tell them apart.`,
} satisfies Record<string, Message>;

export const ROSTER_TURKISH: Record<keyof typeof ROSTER_ENGLISH, Message> = {
  'no-pupils': () => 'Öğrenci bulunamadı. Her satıra bir ad yazın ya da adların bulunduğu sütunu seçin.',
  'sheets-without-pupils': ({ text = '' }) =>
    `Şu sayfalar sınıf listesine benzemediği için alınmadı: ${text}. Liste ise adların üstüne “Adı Soyadı” yazın.`,
  'missing-name': () => 'Öğrencinin adı eksik. Adı yazın ya da satırı çıkarın.',
  'missing-surname': () => 'Soyadı eksik.',
  'not-a-name': () => 'Bu hücrede addan başka bir şey var. Yalnızca adı yazın ya da seçili sütunu kontrol edin.',
  'name-too-long': ({ limit = 0 }) => `Ad ${limit} karakterden uzun. Kısaltın.`,
  'not-a-class': ({ limit = 0 }) => `Bu bir sınıf adı değil. 5/A gibi, en çok ${limit} karakterlik bir ad yazın.`,
  'missing-number': () => 'Okul numarası eksik; bu öğrenci yalnızca adıyla tanınacak.',
  'identity-number': () =>
    'Bu hücrede kimlik numarası vardı; kimlik numaraları saklanmaz. Yerine okul numarasını yazın.',
  'not-a-school-number': ({ limit = 0 }) =>
    `Bu bir okul numarası değil. En çok ${limit} karakterlik okul numarasını yazın (kimlik numarası olmaz) ya da hücreyi boşaltın.`,
  'repeated-number': (params) => `Aynı okul numarası ${nerede(params)} da var. Her öğrenciye kendi numarasını yazın.`,
  'repeated-name': (params) =>
    `Aynı ad ${nerede(params)} da var. İki ayrı öğrenciyse karışmamaları için okul numaralarını yazın.`,
};
