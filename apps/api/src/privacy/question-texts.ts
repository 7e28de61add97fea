import { splitPicked, writeKey, type Language, type QuestionContent } from '@teneffus/questions';
import { factOf, writeAnswer, writeFact, type Piece } from '@teneffus/questions/arithmetic';

const WORDS: Record<Language, Partial<Record<string, string>> & { remainder: string }> = {
  tr: { true: 'Doğru', false: 'Yanlış', remainder: ' kalan ' },
  en: { true: 'True', false: 'False', remainder: ' remainder ' },
};

export interface Asked {
  setId: string | null;
  questionId: string;
  /** Null for a sum. */
  content: QuestionContent | null;
  given: string | null;
}

export interface AskedInWords {
  question: string;
  given: string | null;
  rightAnswer: string;
}

function pieceText(piece: Piece): string {
  if (piece.kind === 'fraction') return `${piece.top}/${piece.bottom}`;
  if (!('text' in piece)) return piece.kind === 'blank' ? '?' : ';';
  return ({ exponent: '^', root: '√' }[piece.kind as string] ?? '') + piece.text;
}

function sumInWords({ questionId, given }: Asked, language: Language): AskedInWords {
  const fact = factOf(questionId);
  const written = (answer: string) =>
    // What she typed is stored as it came, and may be no number.
    /^-?\d+(\.\d+|[/r]\d+)?$/.test(answer)
      ? writeAnswer(answer, language).join(fact.form === 'remainder' ? WORDS[language].remainder : '/')
      : answer;
  const question = writeFact(fact, language).map(pieceText).join(' ');
  return {
    question: question.replace(/ (?=[\^;)])|(?<=\() /g, ''),
    given: given && written(given),
    rightAnswer: written(fact.answer),
  };
}

/** A stored answer as plain text: the question, what she gave and what was right. */
export function inWords(asked: Asked, language: Language): AskedInWords {
  const { setId, questionId, content, given } = asked;
  if (!content)
    return setId === null && questionId.includes(':')
      ? sumInWords(asked, language)
      : { question: questionId, given, rightAnswer: '' };
  const written = (answers: string[]) =>
    answers.map((answer) => (content.type === 'boolean' ? (WORDS[language][answer] ?? answer) : answer)).join('; ');
  const keys = content.type === 'number' ? content.answers.map((key) => writeKey(key, language)) : content.answers;
  return { question: content.prompt, given: given && written(splitPicked(given)), rightAnswer: written(keys) };
}
