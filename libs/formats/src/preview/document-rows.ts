import type { Language, QuestionContent } from '@teneffus/questions';
import type { DocumentEntry } from '../documents/document';
import { isError, type Problem } from '../problems/problem';
import { DraftRows, withoutRows, worstOf, type Outcome, type RowContent } from './draft-rows';
import { formOf, mendedEntry, type EntryForm } from './mended-entry';
import { extrasOf } from './shown-question';

/** A document has no columns, so its texts are numbered as if it had. */
const [ANSWER, PROMPT, FIRST_CHOICE] = [0, 1, 2];

const isAboutPrompt = ({ code }: Problem) => code === 'missing-prompt' || code === 'prompt-too-long';

/** A document's questions with the user's corrections. A row's id is its place among them. */
export class DocumentRows extends DraftRows<QuestionContent> {
  private readonly entries: DocumentEntry[];
  private readonly forms = new Map<number, EntryForm>();

  constructor(
    private readonly read: readonly DocumentEntry[],
    private readonly language: Language,
  ) {
    super();
    this.entries = [...read];
  }

  ids(): number[] {
    return [...this.entries.keys()];
  }

  isMended(id: number): boolean {
    return this.forms.has(id);
  }

  mend(id: number, column: number, text: string): void {
    this.edit(id, ({ choices }) => {
      if (column === ANSWER) return { answer: text, isAnswered: true };
      if (column === PROMPT) return { prompt: text };
      return { choices: choices.map((choice, at) => (FIRST_CHOICE + at === column ? { ...choice, text } : choice)) };
    });
  }

  /** The tapped choice becomes the right one. Where the file marked several, it joins or leaves them. */
  chooseKey(id: number, tapped: number): void {
    this.edit(id, ({ choices, takesSeveral }) => ({
      choices: choices.map(({ text, isRight }, at) => ({
        text,
        isRight: (takesSeveral && isRight) !== (at === tapped),
      })),
      isAnswered: true,
    }));
  }

  describe(ids: number[]): Map<number, RowContent<QuestionContent>> {
    const wanted = new Set(ids);
    return new Map(this.entries.flatMap((entry, id) => (wanted.has(id) ? [[id, this.contentOf(entry, id)]] : [])));
  }

  protected extract(): Outcome<QuestionContent> {
    const outcome: Outcome<QuestionContent> = { items: new Map(), problems: new Map() };
    this.entries.forEach(({ question, problems }, id) => {
      outcome.problems.set(id, problems);
      if (!problems.some(isError)) outcome.items.set(id, question);
    });
    return withoutRows(outcome, this.removed, new Set(Array.from(this.removed, (id) => this.entries[id]?.row)));
  }

  private edit(id: number, changeOf: (form: EntryForm) => Partial<EntryForm>): void {
    const read = this.read[id];
    if (!read) return;
    const before = this.forms.get(id) ?? formOf(read.question, this.language);
    const form = { ...before, ...changeOf(before) };
    this.forms.set(id, form);
    this.entries[id] = mendedEntry(read, form, this.language);
    this.forgetOutcome();
  }

  private contentOf({ row, question }: DocumentEntry, id: number): RowContent<QuestionContent> {
    const { answer, prompt, choices, takesSeveral } = this.forms.get(id) ?? formOf(question, this.language);
    const errors = this.outcome.problems.get(id)?.filter(isError) ?? [];
    const cell = (column: number, text: string, problems: Problem[] = []) => ({
      ...{ column, text },
      name: '',
      severity: worstOf(problems),
    });
    const answerErrors = errors.filter((problem) => !isAboutPrompt(problem));
    return {
      number: row,
      item: question,
      cells: [cell(ANSWER, answer, answerErrors), cell(PROMPT, prompt, errors.filter(isAboutPrompt))],
      choices: choices.map(({ text, isRight }, at) => ({ ...cell(FIRST_CHOICE + at, text), isRight })),
      takesSeveral,
      otherCells: [],
      extras: extrasOf(question),
    };
  }
}
