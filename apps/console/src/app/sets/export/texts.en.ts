import type { EXPORT_TR } from './texts.tr';

export const EXPORT_EN: typeof EXPORT_TR = {
  menu: 'Export',
  title: 'Export: {{title}}',
  format: 'File format',
  formats: {
    json: { name: 'Teneffüs file (.json)', hint: 'For a backup, or to send to another school.' },
    xlsx: { name: 'Excel (.xlsx)', hint: 'To edit as a table and import again.' },
    csv: { name: 'CSV', hint: 'Opens in any spreadsheet program.' },
    kahoot: { name: 'Kahoot template (.xlsx)', hint: 'To upload to Kahoot.' },
    gift: { name: 'Moodle GIFT', hint: 'To upload to a Moodle question bank.' },
  },
  beforeDownload: 'Before you download',
  checking: 'Checking the questions…',
  holdsAll: 'This file holds everything in the set.',
  holdsRest: 'This file holds everything else.',
  nothing: 'There is no question that this file can hold.',
  halfTyped: '{{number}} half-typed {{count|row stays|rows stay}} out of the file.',
  leftOut: '{{number}} {{count|question|questions}} left out',
  touched: '{{number}} {{count|question|questions}} affected',
  more: 'and {{number}} more',
  fetching: 'Fetching the pictures…',
  writing: 'Writing the file…',
  failed: 'The file could not be prepared. Check your connection and try again.',
  download: 'Download {{number}} {{count|question|questions}}',
};
