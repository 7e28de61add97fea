import type { PRIVACY_TR } from './texts.tr';

export const PRIVACY_EN: typeof PRIVACY_TR = {
  lead: 'Only a pupil’s name, school number, class, personal settings, sign-ins and results are stored.',
  onePupil: 'One pupil’s data',
  search: 'Name, school number or class',
  find: 'Look for a pupil',
  findHint:
    'You can download the data for a parent, or erase it for good. Leavers and archived classes are searched too.',
  nobody: 'No such pupil',
  nobodyHint: 'Try a part of the name, or the school number.',
  hasLeft: 'Has left',
  archived: 'Archived',
  number: 'No. {{number}}',
  answers: '{{number}} {{count|answer|answers}}',
  export: 'Download',
  fileName: 'pupil-data',
  erase: 'Erase',
  erasing: {
    title: 'Erase {{name}} for good?',
    message:
      'This removes the pupil from {{className}}, and erases their card, games and results ({{count}} {{count|answer|answers}}). Games played on the board stay, without the name. It cannot be undone, so download the data first if a parent may want it.',
    confirm: 'Erase for good',
  },
  erased: 'The pupil’s data has been erased.',
  retention: {
    title: 'How long results are kept',
    lead: 'Older answers, games and stars are deleted each day, and drop out of reports and marks. Class lists stay.',
    field: 'Keep results for',
    forever: 'No limit',
    months: '{{count}} {{count|month|months}}',
    years: '{{count}} {{count|year|years}}',
    goes: 'Saving deletes at once the results of {{count}} {{count|pupil|pupils}} from before {{day}}:',
    answers: '{{number}} {{count|answer|answers}}',
    games: '{{number}} {{count|game|games}}',
    candyWins: '{{number}} candy {{count|win|wins}}, stars and all',
    nicknames: '{{count}} {{count|nickname|nicknames}} from live games before {{day}} will be deleted.',
    nothingGoes: 'No result is from before {{day}}, so nothing is deleted now.',
    confirm: {
      title: 'Delete the old results?',
      message: 'The old results of {{count}} {{count|pupil|pupils}} are deleted at once. This cannot be undone.',
      confirm: 'Save and delete',
    },
    saving: 'Saving…',
    saved: 'The period was saved.',
  },
};
