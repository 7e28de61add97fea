import type { SETS_TR } from './texts.tr';

export const SETS_EN: typeof SETS_TR = {
  title: 'Question sets',
};
