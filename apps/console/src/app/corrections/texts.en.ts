import type { CORRECTIONS_TR } from './texts.tr';

export const CORRECTIONS_EN: typeof CORRECTIONS_TR = {
  title: 'Correct the key',
  shouldCount: 'Should one of these count as well?',
  accept: 'Count it',
  wrongKey: 'Is the key wrong?',
  answers: 'Right answers',
  onePerLine: 'Put each accepted answer on its own line.',
  which: 'Which answer is right?',
  whichSeveral: 'Which answers are right?',
  reach: 'Answers to this question in all your classes are judged again, and the reports and marks follow.',
  confirm: 'Save the key',
  faults: {
    none: 'There must be at least one right answer.',
    tooLong: 'There can be at most {{count}} answers, of up to {{length}} characters each.',
    notANumber: 'Each line must be one number, such as 56, 0.5, 3/4 or 25%.',
  },
  changed: '{{nowRight}} {{nowRight|answer is|answers are}} now right, and {{nowWrong}} now wrong.',
  unchanged: 'Saved. None of the answers so far has changed.',
  set: {
    mended: 'The question is corrected in your set too.',
    edited: 'You have since changed or deleted this question, so your set is left as it is.',
    'not-mine':
      'The set is not yours and stays as it is, but the correction also holds for your pupils’ later answers.',
  },
};
