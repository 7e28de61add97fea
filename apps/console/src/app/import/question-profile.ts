import { questionTemplate, writeQuestionsXlsx } from '@teneffus/formats';
import type { ImportProfile } from './import-profile';

export const QUESTION_PROFILE: ImportProfile<'questions'> = {
  kind: 'questions',
  fieldOrder: ['clue', 'word'],
  fieldWidths: 'minmax(0, 2.4fr) minmax(0, 1fr) 116px',
  template: (language) => writeQuestionsXlsx(questionTemplate(language), language),
};
