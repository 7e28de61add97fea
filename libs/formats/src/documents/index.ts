export type * from './document';
export { checkQuestions, type QuestionReport } from '../questions/check';
