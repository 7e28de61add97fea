import { BULK_EN } from './bulk/texts.en';
import { EDITOR_EN } from './editor/texts.en';
import { FORM_EN } from './form/texts.en';
import { GRID_EN } from './grid/texts.en';
import { LIST_EN } from './list/texts.en';
import { PLAY_EN } from './play/texts.en';
import type { SETS_TR } from './texts.tr';

export const SETS_EN: typeof SETS_TR = {
  title: 'Question sets',
  grade: 'Grade',
  subject: 'Subject',
  language: 'Language',
  notSet: 'Not set',
  seconds: '{{count}} seconds',
  minutes: '{{count}} minutes',
  shortTypes: { text: 'Typed', choice: 'Choice', boolean: 'T / F', number: 'Number' },
  prepareGame: 'Prepare a game',
  restore: 'Restore',
  copySuffix: '(copy)',
  copied: 'Here is your copy. Change it as you like.',
  shared: 'Shared with the school. Other teachers can play and copy it, but not change it.',
  unshared: 'Only you can see this set now.',
  deleted: '“{{title}}” was deleted.',
  restored: '“{{title}}” is back.',
  menu: {
    label: 'More actions: {{title}}',
    copy: 'Make a copy',
    share: 'Share with the school',
    unshare: 'Stop sharing',
    xlsx: 'Download for Excel',
    csv: 'Download as CSV',
  },
  list: LIST_EN,
  editor: EDITOR_EN,
  grid: GRID_EN,
  form: FORM_EN,
  bulk: BULK_EN,
  play: PLAY_EN,
};
