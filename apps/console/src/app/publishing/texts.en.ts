import type { PUBLISHING_TR } from './texts.tr';

export const PUBLISHING_EN: typeof PUBLISHING_TR = {
  version: 'Version {{version}}',
  live: 'Published',
  liveVersion: 'Version {{version}} is published.',
  hasDraft: 'The draft has changes that are not published. Pupils still play the published version.',
  builtIn: 'Came with Teneffüs',
  restoredFrom: 'Rolled back to version {{restoredFrom}}',
  publish: 'Publish',
  publishQuestion: 'Publish the draft?',
  note: 'Note (optional)',
  published: 'Published.',
  savedToDraft: 'Saved to the draft.',
  discard: {
    action: 'Discard the draft',
    question: 'Discard the draft?',
    effect: 'Every change that is not published is lost.',
  },
  rollBack: {
    action: 'Roll back to this',
    question: 'Roll back to version {{version}}?',
    effect: 'It is published at once, under a new number. Games in progress and your draft stay as they are.',
  },
};
