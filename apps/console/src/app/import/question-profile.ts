import { questionTemplate, writeQuestionsXlsx } from '@teneffus/formats';
import type { ImportProfile } from './import-profile';

export const QUESTION_PROFILE: ImportProfile<'questions'> = {
  kind: 'questions',
  fieldWidths: 'minmax(0, 1fr) minmax(0, 2.6fr)',
  template: (language) => writeQuestionsXlsx(questionTemplate(language), language),
};
