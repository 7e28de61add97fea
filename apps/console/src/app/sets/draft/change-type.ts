import {
  isComplete,
  keepsOrder,
  searchKey,
  type Language,
  type Question,
  type QuestionContent,
  type QuestionType,
} from '@teneffus/questions';
import { answersInWords, isFilled, keyOrText, readTruth, TRUTH_WORDS, type AnswerPart } from './answers';
import { isBlank, tooLongIn, withChange } from './rows';

/** Matched against a prompt's `searchKey`. */
const POINTS_AT_CHOICES = /asagidakiler|hangisi|hangileri|which (of|one)|the following/;

function partFor(type: QuestionType, from: AnswerPart, language: Language): Omit<AnswerPart, 'type'> {
  const words = answersInWords(from, language).filter(isFilled);
  // A pupil would have to pick every right choice, so other spellings of the answer do not become choices.
  const first = words.slice(0, 1);
  switch (type) {
    case 'text':
      return { answers: words };
    case 'number':
      return { answers: words.map((word) => keyOrText(word, language)) };
    case 'boolean':
      return { answers: first.flatMap((word) => readTruth(word) ?? []) };
    case 'choice':
      return from.type === 'boolean' && first.length > 0
        ? { answers: first, choices: Object.values(TRUTH_WORDS[language]), keepOrder: true }
        : { answers: first, choices: first };
  }
}

/** Carries the right answers over as far as the new type can hold them. All but the answers stays as it is. */
export function withType(question: Question, type: QuestionType, language: Language): Question {
  if (type === question.type) return question;
  const cleared = { choices: undefined, keepOrder: undefined, tolerance: undefined };
  return withChange(question, { ...cleared, type, ...partFor(type, question, language) });
}

/** Whether something that she wrote is in `before` and no longer in `after`. */
export function losesAnswers(before: QuestionContent, after: QuestionContent): boolean {
  const written = ({ type, answers, choices = [], tolerance }: QuestionContent) =>
    (type === 'boolean' && answers.length > 0 ? ['true', 'false'] : [...answers, ...choices, tolerance]).filter(
      isFilled,
    );
  return new Set(written(after)).size < new Set(written(before)).size;
}

/** For many at once, where she does not see each result: only a question that stays playable and means the same. */
export function withTypeIfSound(question: Question, type: QuestionType, language: Language): Question {
  const changed = withType(question, type, language);
  if (changed === question || isBlank(question)) return changed;
  if (!isComplete(changed) || tooLongIn(changed)) return question;
  const { prompt, answers, choices = [], tolerance } = question;
  const leansOnChoices = () => keepsOrder({ choices }) || POINTS_AT_CHOICES.test(searchKey(prompt));
  const needsItsChoices =
    question.type === 'choice' &&
    (answers.length > 1 || (type === 'boolean' ? !choices.every(readTruth) : leansOnChoices()));
  // "D" may be a vitamin, and "no" a word to learn.
  const onlyLooksLikeTruth = type === 'boolean' && question.type !== 'choice' && (answers[0] ?? '').length < 4;
  return needsItsChoices || onlyLooksLikeTruth || tolerance !== undefined ? question : changed;
}
