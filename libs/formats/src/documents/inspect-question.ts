import {
  cleanLine,
  cleanText,
  faultOf,
  MAX_ALT_LENGTH,
  MAX_ANSWER_LENGTH,
  MAX_ANSWERS,
  MAX_CHOICE_LENGTH,
  MAX_CHOICES,
  MAX_EXPLANATION_LENGTH,
  MAX_PROMPT_LENGTH,
  MAX_TAG_LENGTH,
  MAX_TAGS,
  readKey,
  TIME_LIMIT_SECONDS,
  type QuestionContent,
} from '@teneffus/questions';
import { error, warning, type Problem, type ProblemCode } from '../problems/problem';
import { excerpt } from '../table/cell-problems';

export function shortened(text: string, limit: number): string {
  return text.length > limit ? `${cleanText(text.slice(0, limit - 1))}…` : text;
}

function cleaned({ type, prompt, answers, choices, keepOrder, tolerance, picture }: QuestionContent): QuestionContent {
  return {
    type,
    prompt: cleanText(prompt),
    answers: answers.map(cleanLine),
    ...(choices && { choices: choices.map(cleanLine) }),
    ...(keepOrder !== undefined && { keepOrder }),
    ...(tolerance !== undefined && { tolerance: cleanLine(tolerance) }),
    ...(picture && { picture: { id: picture.id, alt: shortened(cleanLine(picture.alt), MAX_ALT_LENGTH) } }),
  };
}

/** A question works without these, so one that is over its limit is cut to fit. */
function fittedExtras(question: QuestionContent, problems: Problem[]): Partial<QuestionContent> {
  const explanation = cleanText(question.explanation ?? '');
  if (explanation.length > MAX_EXPLANATION_LENGTH) {
    problems.push(warning('explanation-shortened', { limit: MAX_EXPLANATION_LENGTH }));
  }

  const allTags = question.tags?.map(cleanLine).filter(Boolean) ?? [];
  const tags = allTags.filter(({ length }) => length <= MAX_TAG_LENGTH);
  if (tags.length < allTags.length) problems.push(warning('tag-too-long', { limit: MAX_TAG_LENGTH }));
  if (tags.length > MAX_TAGS) problems.push(warning('too-many-tags', { limit: MAX_TAGS }));

  const { min, max } = TIME_LIMIT_SECONDS;
  const seconds = question.seconds && Math.min(max, Math.max(min, Math.round(question.seconds)));
  if (seconds !== question.seconds) problems.push(warning('time-limit-changed', { from: min, to: max }));

  return {
    ...(explanation !== '' && { explanation: shortened(explanation, MAX_EXPLANATION_LENGTH) }),
    ...(tags.length > 0 && { tags: tags.slice(0, MAX_TAGS) }),
    ...(seconds ? { seconds } : {}),
  };
}

function overLength(code: ProblemCode, texts: string[], limit: number): Problem | undefined {
  const length = texts.find((text) => text.length > limit)?.length;
  return length ? error(code, { length, limit }) : undefined;
}

function overCount(code: ProblemCode, { length }: string[], limit: number): Problem | undefined {
  return length > limit ? error(code, { count: length, limit }) : undefined;
}

function faultProblem(question: QuestionContent): Problem | undefined {
  const fault = faultOf(question);
  if (fault !== 'not-a-number') return fault ? error(fault) : undefined;
  return error('answer-not-a-number', { text: excerpt(question.answers.find((key) => !readKey(key)) ?? '') });
}

function firstError(question: QuestionContent): Problem | undefined {
  const { type, prompt, answers, choices = [], tolerance = '' } = question;
  return (
    overCount('too-many-choices', choices, MAX_CHOICES) ??
    overCount('too-many-answers', answers, MAX_ANSWERS) ??
    faultProblem(question) ??
    overLength('prompt-too-long', [prompt], MAX_PROMPT_LENGTH) ??
    overLength('choice-too-long', choices, MAX_CHOICE_LENGTH) ??
    overLength('answer-too-long', type === 'choice' ? [tolerance] : [...answers, tolerance], MAX_ANSWER_LENGTH)
  );
}

/** The question as it would be stored, and its problems. With no error among them, the server accepts it. */
export function inspectQuestion(
  read: QuestionContent,
  row: number,
): { question: QuestionContent; problems: Problem[] } {
  const problems: Problem[] = [];
  const question = Object.assign(cleaned(read), fittedExtras(read, problems));
  const found = firstError(question);
  if (found) problems.unshift(found);
  return { question, problems: problems.map((problem) => ({ row, ...problem })) };
}
