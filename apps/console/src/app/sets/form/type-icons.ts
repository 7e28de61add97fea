import type { QuestionType } from '@teneffus/questions';

export const TYPE_ICONS: Record<QuestionType, string> = {
  text: 'keyboard',
  choice: 'format_list_bulleted',
  boolean: 'rule',
  number: 'pin',
};
