import type { BULK_TR } from './texts.tr';

export const BULK_EN: typeof BULK_TR = {
  selected: '{{count}} {{count|row|rows}} selected',
  clear: 'Clear the selection',
  tag: 'Tag',
  tagTitle: 'Tags of the selected questions',
  time: 'Time',
  type: 'Type',
  copy: 'Copy to a set',
  canChange: '{{count}} can become this type',
  noneCan: 'None can become this type',
  changed: '{{count}} {{count|question|questions}} changed.',
  partlyChanged: '{{count}} {{count|question|questions}} changed, and {{kept}} stayed as {{kept|it was|they were}}.',
};
