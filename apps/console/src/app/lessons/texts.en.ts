import type { LESSONS_TR } from './texts.tr';

export const LESSONS_EN: typeof LESSONS_TR = {
  qr: 'QR code for signing in',
  archived: 'The pupils of an archived class cannot sign in',
  noPupils: 'This class has no pupils yet',
  toPupils: 'Add pupils',
  localOnly:
    'This address works only on the server itself. An admin must change the school’s address before pupils can sign in.',
  start: {
    title: 'Lab lesson',
    message:
      'No cards needed: pupils type the code on the board and tap their own name. Ending the lesson signs everyone out.',
    action: 'Start the lesson',
  },
  board: {
    open: '1. Open this address',
    type: '2. Type the code and tap your name',
    enlarge: 'Show on the board',
    shrink: 'Leave full screen',
  },
  present: '{{present}} of {{total}} in the lesson',
  who: 'Who is in?',
  isIn: 'In the lesson',
  isOut: 'Not in yet',
  endsAt: 'The lesson ends automatically at {{time}}',
  toWork: 'Set or watch work',
  extend: 'Add time',
  free: {
    action: 'Free the name',
    title: 'Free the name {{name}}?',
    message:
      'Whoever picked it goes back to the list of names, and it can be picked again. The answers so far stay under this name.',
  },
  end: {
    action: 'End the lesson',
    title: 'End the lesson?',
    message: 'Everyone in it is signed out, and the code stops working. Their answers are kept.',
  },
  cards: {
    title: 'Sign-in cards',
    pitch: 'Each pupil has a card with a QR code. It works at home or on a tablet, with no lesson open.',
    hers: 'Sign-in card',
    show: 'Show the cards',
    hint: 'Ten cards fit a sheet of A4. Anyone who sees a card can sign in with it, so keep this page off the board.',
    whose: 'Whose card?',
    everyone: 'The whole class',
    print: 'Print',
    lost: 'To replace a lost card, choose its pupil above.',
    number: 'No. {{number}}',
    keep: 'This card is just for you. Keep it secret.',
  },
  replace: {
    action: 'Replace the card',
    title: 'Give {{name}} a new card?',
    message:
      'The old card stops working at once, and the pupil is signed out on every device. Results and progress are kept.',
    done: 'The new card is ready. Print it for the pupil.',
  },
};
