import type { HardQuestion, Report, SetDraft } from '@teneffus/contracts';
import type { Language } from '@teneffus/questions';
import { SKILL_IDS } from '@teneffus/questions/arithmetic';
import type { Prefill } from '../assignments/dialog/assignment-draft';
import { withNewIds } from '../sets/with-new-ids';
import { factAsQuestion } from './words/fact-text';

/** Practice on the headline's skill or the hardest question's. From a set, it takes only what was missed. */
export function workFrom({ headline, questions }: Report): Prefill | null {
  const skill = headline.kind === 'skill' ? headline.skill : questions[0]?.skill;
  const set = questions.find((question) => question.skill === skill)?.source?.set;
  if (set) {
    const missed = questions.filter(({ source }) => source?.set.id === set.id);
    return { setId: set.id, questionIds: missed.map(({ questionId }) => questionId) };
  }
  if (skill?.startsWith('set:')) return { setId: skill.slice('set:'.length) };
  const arithmetic = SKILL_IDS.find((id) => id === skill);
  return arithmetic ? { skills: [arithmetic] } : null;
}

/** It has the language of the first set that it draws on, and forgives whatever one of them does. */
export function setFrom(questions: readonly HardQuestion[], title: string, ownLanguage: Language): SetDraft {
  const sets = questions.flatMap(({ source }) => source?.set ?? []);
  const language = sets[0]?.language ?? ownLanguage;
  return {
    ...{ title, language, grade: null, subject: sets.length > 0 ? null : 'maths' },
    forgivesLetters: sets.some(({ forgivesLetters }) => forgivesLetters),
    forgivesSlip: sets.some(({ forgivesSlip }) => forgivesSlip),
    questions: withNewIds(
      questions.map(({ questionId, source }) => source?.content ?? factAsQuestion(questionId, language)),
    ),
  };
}
