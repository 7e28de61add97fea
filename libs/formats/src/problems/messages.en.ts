import { DOCUMENT_ENGLISH } from '../documents/messages';
import { ROSTER_ENGLISH } from '../roster/messages';
import { ENEMY_ENGLISH } from './enemy-messages';

export type ForeignFormat =
  | 'xls'
  | 'xlsb'
  | 'ods'
  | 'numbers'
  | 'document'
  | 'slides'
  | 'pdf'
  | 'picture'
  | 'archive'
  | 'markup'
  | 'json'
  | 'gift'
  | 'unknown';

export interface ProblemParams {
  limit?: number;
  length?: number;
  count?: number;
  firstRow?: number;
  /** The ends of a range. */
  from?: number;
  to?: number;
  /** The cell, the columns or the sheets that the problem is about. */
  text?: string;
  format?: ForeignFormat;
}

const SAVE_AS = 'save it as an Excel workbook (.xlsx) or as CSV.';
const PASTE = 'Copy the list in it and paste it here instead.';

const FOREIGN: Record<ForeignFormat, string> = {
  xls: `This file is from Excel 95 or older. Open it in Excel and ${SAVE_AS}`,
  xlsb: `This is a binary Excel workbook (.xlsb). Open it in Excel and ${SAVE_AS}`,
  ods: `This is a LibreOffice spreadsheet (.ods). Open it in LibreOffice and ${SAVE_AS}`,
  numbers: 'This is an Apple Numbers or Pages file. Export it to Excel or CSV, or copy the list and paste it here.',
  document: `This is a Word or similar document, and of those only a test saved as .docx is read. ${PASTE}`,
  slides: `This is a presentation, not a spreadsheet. ${PASTE}`,
  pdf: `This is a PDF, not a spreadsheet. ${PASTE}`,
  picture: 'This is a picture, and its text cannot be read. Type the list, or choose an Excel or CSV file.',
  archive: 'This is a compressed archive. Unpack it and choose the Excel or CSV file inside.',
  markup: `This is a web page or an XML file, and of those only tables and Moodle's questions are read. If it opens in Excel, ${SAVE_AS}`,
  json: 'This is a JSON file, and of those only question sets from Teneffüs and Bil Bakalım are read. Put the list in an Excel or CSV file.',
  gift: 'This looks like a Moodle GIFT file, but could not be read as that. Choose the exported text file itself.',
  unknown: 'This file is neither a spreadsheet nor text. Choose an Excel, CSV or text file.',
};

const number = (value = 0) => value.toLocaleString('en');
const AS_TEXT = 'Format the cell as Text and type it again.';

type Message = (params: ProblemParams) => string;

export const ENGLISH = {
  ...DOCUMENT_ENGLISH,
  ...ENEMY_ENGLISH,
  ...ROSTER_ENGLISH,
  'file-too-large': ({ limit }) =>
    `The file is over the limit of ${number(limit)} MB. Remove its pictures or split it.`,
  'unzipped-too-large': ({ limit }) =>
    `Unzipped, the workbook is over the limit of ${number(limit)} MB. Copy only the list into a new workbook.`,
  'too-many-rows': ({ limit }) => `The file is over the limit of ${number(limit)} rows. Split it into smaller files.`,
  'too-many-columns': ({ limit }) =>
    `This row is over the limit of ${number(limit)} columns. Delete the cells to the right of the list.`,
  'cell-too-long': ({ limit }) =>
    `A cell or line is over the limit of ${number(limit)} characters. Put each entry on a line of its own.`,
  'unreadable-file': ({ text }) => `The file could not be read: ${text ?? ''}`,
  'empty-file': () => 'There is nothing to import: the file is empty. Check that you saved it and chose the right one.',
  'damaged-file': () => 'The file is damaged or incomplete. Download it again, or open it in Excel and save it anew.',
  'password-protected': () => 'The file is protected by a password. Open it, remove the password and save it again.',
  'unsupported-format': ({ format = 'unknown' }) => FOREIGN[format],

  'no-questions': () => 'No questions were found. Write one question and its answer on each row.',
  'columns-not-found': () =>
    'A question column and an answer column are both needed. Choose them, or write each line as “word: clue”.',
  'key-not-found': () =>
    'The questions have choices, but no column says which is right. Choose the answer column, or add one headed “Answer”.',
  'multiple-choice': () =>
    'This looks like a typed test, not a table. Paste it as text, with each question numbered and each choice lettered.',
  'keys-from-zero': () => 'The keys were counted from 0, so 0 is the first choice. Check a few of the right answers.',
  'columns-guessed': ({ text = '' }) =>
    `Other columns could hold questions or answers too, and were left out: ${text}. Check that the right ones are chosen.`,
  'few-distinct-answers': ({ count }) =>
    `The answer column holds only ${number(count)} different values. Check that it is the right column.`,
  'other-sheets': ({ text = '' }) => `One sheet is imported at a time. These may hold questions too: ${text}.`,
  'row-skipped': ({ text = '' }) =>
    `“${text}” was taken for a title and skipped. If it is a question, put it in the list with its answer.`,

  'missing-prompt': () => 'The question is missing. Write it, or leave the row out.',
  'missing-answer': () => 'The answer is missing. Write it, or leave the row out.',
  'prompt-too-long': ({ length, limit }) =>
    `The question has ${number(length)} characters, and the limit is ${number(limit)}. Shorten it.`,
  'answer-too-long': ({ length, limit }) =>
    `The answer has ${number(length)} characters, and the limit is ${number(limit)}. Shorten it, or swap the columns.`,
  'key-ambiguous': ({ text = '' }) =>
    `The key “${text}” is one choice's text and another's place. Name the right one by its letter, as in “Option B”.`,
  'number-ambiguous': ({ text = '' }) =>
    `“${text}” can be read in two ways. Write thousands without a mark (1250), or add a zero to a decimal (1.2500).`,
  'choice-merged': ({ text = '' }) => `The choice “${text}” is there twice, and was kept once. Check the choices.`,
  'first-gap-only': () => 'The note has several gaps. The first is asked, and the others are filled in.',
  'time-unreadable': ({ text = '' }) => `“${text}” is not a time limit, and was left out. Write it in seconds.`,
  'order-unreadable': ({ text = '' }) =>
    `“${text}” is not an order of choices. Write “Fixed” or “Shuffled”, or nothing.`,
  'tag-too-long': ({ limit }) => `The tag is over ${number(limit)} characters and was left out. Shorten it to keep it.`,
  'repeated-question': ({ firstRow = 0 }) =>
    `The same question is on row ${firstRow}. Delete one if you don't want both.`,
  'answer-in-prompt': ({ text = '' }) => `The question gives away its answer, “${text}”. Consider rewording it.`,
  'extra-cells': ({ text = '' }) =>
    `“${text}” is outside the columns and was left out. If a text in this row holds the separator, put that whole text in double quotes.`,
  'became-date': ({ text = '' }) => `Excel turned what was typed here into the date “${text}”. ${AS_TEXT}`,
  'date-cell': ({ text = '' }) => `Excel holds “${text}” as a date or a time. Is that not what you typed? ${AS_TEXT}`,
  'error-cell': ({ text = '' }) => `The cell shows Excel's error “${text}”. Mend its formula, or type the text itself.`,
  'formula-without-value': () =>
    'The result of this formula is not in the file. Open the file in Excel, enable editing and save it again.',
  'garbled-text': ({ text = '' }) =>
    `Some letters in “${text}” look damaged. Mend them, or save the original as .xlsx or “CSV UTF-8”.`,
} satisfies Record<string, Message>;

export type ProblemCode = keyof typeof ENGLISH;
export type Messages = Record<ProblemCode, Message>;
