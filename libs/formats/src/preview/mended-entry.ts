import { faceOf, MIN_CHOICES, toKey, writeKey, type Language, type QuestionContent } from '@teneffus/questions';
import type { DocumentEntry } from '../documents/document';
import { inspectQuestion } from '../documents/inspect-question';
import { isError, type Problem } from '../problems/problem';
import { choicesOf } from './shown-question';

/** What she can change in a document's question. */
export interface EntryForm {
  prompt: string;
  /** The first accepted answer, for a question with no choices. */
  answer: string;
  /** An emptied one keeps its place here, and is left out of the question. */
  choices: { text: string; isRight: boolean }[];
  takesSeveral: boolean;
  /** Whether she has given the answer or the key herself. */
  isAnswered: boolean;
}

export function formOf(question: QuestionContent, language: Language): EntryForm {
  const { type, prompt, answers } = question;
  const choices = choicesOf(question);
  while (type === 'choice' && choices.length < MIN_CHOICES) choices.push({ text: '', isRight: false });
  const answer = answers[0] ?? '';
  return {
    prompt,
    answer: type === 'number' ? writeKey(answer, language) : answer,
    choices,
    takesSeveral: faceOf(question).takesSeveral,
    isAnswered: false,
  };
}

function filledIn(question: QuestionContent, form: EntryForm, language: Language): QuestionContent {
  const { type, answers } = question;
  const { prompt, answer } = form;
  const choices = form.choices.filter(({ text }) => text.trim() !== '');
  const rights = choices.filter(({ isRight }) => isRight).map(({ text }) => text);
  if (type === 'choice') return { ...question, prompt, choices: choices.map(({ text }) => text), answers: rights };
  if (type === 'boolean') return { ...question, prompt, answers: rights };
  if (!form.isAnswered) return { ...question, prompt };
  const first = type === 'number' ? (toKey(answer, language) ?? answer) : answer;
  return { ...question, prompt, answers: [first, ...answers.slice(1)] };
}

/**
 * The entry as she has mended it, checked again. An error that only its reader could see, such as a type that we lack,
 * stands until she gives the answer herself. So rewording a question never turns it into a wrong one.
 */
export function mendedEntry(read: DocumentEntry, form: EntryForm, language: Language): DocumentEntry {
  const { row } = read;
  const { question, problems } = inspectQuestion(filledIn(read.question, form, language), row);
  const contentCodes = inspectQuestion(read.question, row).problems.map(({ code }) => code);
  const isSettled = (problem: Problem) =>
    contentCodes.includes(problem.code) ||
    problem.code === 'repeated-question' ||
    (form.isAnswered && (isError(problem) || problem.code === 'several-bold'));
  const standing = read.problems.filter((problem) => !isSettled(problem));
  return { row, question, problems: standing.some(isError) ? standing : [...problems, ...standing] };
}
