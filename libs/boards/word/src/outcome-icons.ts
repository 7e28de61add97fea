import type { Outcome } from '@teneffus/games/word';
import type { IconName } from '@teneffus/ui';

/** Each outcome has a shape as well as a colour. */
export const OUTCOME_ICONS: Record<Outcome, IconName> = {
  right: 'check',
  wrong: 'cross',
  timeout: 'clock',
  revealed: 'eye',
  unanswered: 'minus',
};
