export type * from './document';
export { inspectQuestion } from './inspect-question';
export { JSON_WRITER } from './json/set-file';
export { GIFT_WRITER } from './moodle/write-gift';
export { readDocument, readPastedDocument } from './read-document';
export { checkQuestions, type QuestionReport } from '../questions/check';
