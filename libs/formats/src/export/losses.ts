import type { Language, Question } from '@teneffus/questions';
import type { Loss, WrittenSet } from './set-writer';

export interface LossRule extends Record<Language, string> {
  code: string;
  touches: (question: Question) => boolean;
}

export function lossesBy(rules: readonly LossRule[], questions: readonly Question[], leavesOut = false): Loss[] {
  return rules
    .map(({ code, touches, ...message }) => ({
      code,
      leavesOut,
      questionIds: questions.filter(touches).map(({ id }) => id),
      message,
    }))
    .filter(({ questionIds }) => questionIds.length > 0);
}

export const PICTURES: LossRule = {
  code: 'pictures',
  touches: ({ picture }) => picture !== undefined,
  en: 'Pictures are left out.',
  tr: 'Resimler dosyaya alınmaz.',
};

export function leniencyLoss({ forgivesLetters, forgivesSlip }: WrittenSet): Loss[] {
  const message = {
    en: 'The file does not say which slips the set forgives.',
    tr: 'Setin hangi yazım hatalarını hoş gördüğü dosyaya yazılmaz.',
  };
  return forgivesLetters || forgivesSlip ? [{ code: 'leniency', leavesOut: false, questionIds: [], message }] : [];
}
