import type { ROSTER_KIND_TR, ROSTER_TR } from './texts.tr';

export const ROSTER_EN: typeof ROSTER_TR = {
  title: 'Import a class list',
  titleFor: 'Import the list of {{name}}',
  lead: 'Use the list from e-Okul just as it is, or paste the names. Importing again keeps the results.',
  previewLead: 'Check the names and numbers, then continue.',
  reviewLead: 'Nothing has changed yet. This is what saving will do.',
  privacy:
    'Only the class, school number and name are sent, and only for the classes you choose. The file and its other columns (identity number, gender, parents) stay on this computer.',

  whichClass: 'Which class is it?',
  whichClasses: 'Which classes are yours?',
  allClasses: 'All ({{count}})',
  noClass: 'No class given',
  pupils: '{{count}} {{count|pupil|pupils}}',
  yours: 'Yours',
  className: 'Class name',
  classNameHint: 'The list gives no class for {{count}} {{count|pupil|pupils}}.',
  otherClass: 'This list will go into the class named above, not into {{name}}.',
  useOpenClass: 'Import into {{name}}',
  review: 'Continue',
  leftOut: '{{number}} {{count|row|rows}} of the file with an error will be left out unless corrected.',
  leftOutEffect: 'A pupil in such a row may show below as “No longer on the list”.',
  tickFirst: 'Tick the classes to import.',
  nameFirst: 'Give the class a name.',
  tooMany: 'One import takes up to {{limit}} pupils. Tick fewer classes.',

  newClass: 'New class',
  counts: {
    added: '{{count}} new',
    updated: '{{count}} updated',
    moved: '{{count}} moving in',
    returned: '{{count}} returning',
    leaving: '{{count}} leaving',
    unchanged: '{{count}} unchanged',
  },
  refusals: {
    'not-hers':
      'This class is another teacher’s, and will be left out. Ask its teacher or an admin to share it with you.',
    'class-full': 'This class will be left out: a class holds up to {{limit}} pupils. Split the list into classes.',
    'number-taken': 'This class will be left out: two of its pupils have the same school number.',
  },
  known: 'Matched with pupils you already have',
  knownHint:
    'With “Same pupil” ticked, the results and the card stay with the child. Without it, a new pupil is added.',
  was: 'Saved as: {{pupil}}',
  wasElsewhere: 'Saved in {{name}} as: {{pupil}}',
  outcomes: {
    added: 'Counts as a new pupil',
    updated: 'Will be updated',
    moved: 'Will move to this class',
    returned: 'Will return to the class',
  },
  same: 'Same pupil',
  unlisted: 'No longer on the list',
  unlistedHint:
    'They stay in the class unless you tick them. A pupil who has left cannot sign in; the results are kept.',
  losesNumber: 'The list gives this number to another pupil, so staying means having no number.',
  hasLeft: 'Has left',
  allLeft: 'All have left',
  newcomers: 'New pupils ({{count}})',

  summary: 'Summary',
  totals: '{{count}} class {{count|list|lists}} will be saved, with {{pupils}} {{pupils|pupil|pupils}}.',
  nothing: 'No class can be imported.',
  saving: 'Saving…',
  back: 'Back to the list',
  saved: '{{count}} class {{count|list|lists}} saved.',
};

export const ROSTER_KIND_EN: typeof ROSTER_KIND_TR = {
  fields: { class: 'Class', number: 'School no.', firstName: 'First name', lastName: 'Surname' },
  files: 'e-Okul’s class list (.XLS), or any Excel or CSV table',
  pasteHint: 'Write one pupil on each line, with or without a school number.',
  example: '17 Mary Jane Smith\n23 Tom Brown',
  templateHint: 'No list at hand? Fill in the Excel template and bring it here.',
  templateName: 'class-list-template',
  ready: '{{number}} {{count|pupil|pupils}} found',
};
