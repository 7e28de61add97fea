import { searchKey } from '@teneffus/questions';

type Truth = 'true' | 'false';

const WORDS = /^(?:(true|dogru|dogrudur)|false|yanlis|yanlistir)\.?$/;
const SHORT_WORDS = /^(?:(d|t|evet|e|yes|1|✓|✔)|y|f|hayir|h|no|n|0|✗|✘)$/;
const YES_OR_NO = /^(is|are|was|were|do|does|did|can|has|have) | m[ıiuü](d[ıiuü]r)?\?$/i;
const STATEMENT = /(\.|[aeıiuü]r|m[ae]z)$| (is|are|was|were|has|have|can) /i;
const LONGEST = 12;

function truthBy(pattern: RegExp, cell: string): Truth | undefined {
  const match = cell.length <= LONGEST ? pattern.exec(searchKey(cell)) : null;
  return match ? (match[1] ? 'true' : 'false') : undefined;
}

/** "True", "Doğru" and their opposites. */
export const spelledTruth = (cell: string): Truth | undefined => truthBy(WORDS, cell);

/** `D`, `Y`, `T` or `F`. */
export const initialTruth = (cell: string): Truth | undefined => truthBy(/^(?:([dt])|[yf])$/, cell);

/** How a column of answers says true and false. */
export class TruthColumn {
  /** Nearly every answer is one of the two. */
  readonly isWhole: boolean;
  private readonly hasBoth: boolean;
  /** Beside `N`, `Y` is "yes". Beside `D` it is "yanlış". */
  private readonly yIsYes: boolean;

  /** @param isNamed Whether the header says that the column holds true and false. Only then are 1 and 0 enough. */
  constructor(answers: readonly string[], isNamed: boolean) {
    this.yIsYes = answers.some((answer) => /^n$/i.test(answer));
    const truths = answers.flatMap((answer) => (isNamed || !/^\d$/.test(answer) ? (this.read(answer) ?? []) : []));
    const spelled = answers.flatMap((answer) => spelledTruth(answer) ?? []);
    const isClear = isNamed || new Set(truths).size > 1 || spelled.length > 1;
    this.isWhole = isClear && truths.length > 0.7 * answers.length;
    this.hasBoth = new Set(spelled).size > 1;
  }

  read(answer: string): Truth | undefined {
    return this.yIsYes && /^y$/i.test(answer) ? 'true' : (spelledTruth(answer) ?? truthBy(SHORT_WORDS, answer));
  }

  /** Among other answers, "Doğru" may be a word like any other: the opposite of "yanlış", or a line in geometry. */
  judges(prompt: string, answer: string): boolean {
    if (!spelledTruth(answer) || !/\s/.test(prompt)) return false;
    if (/true or false|doğru mu|\(d\s?\/\s?y\)/i.test(prompt)) return true;
    if (prompt.endsWith('?')) return YES_OR_NO.test(prompt);
    return this.hasBoth || STATEMENT.test(prompt);
  }
}
