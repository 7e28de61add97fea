import { MAX_QUESTIONS_PER_SET } from '@teneffus/questions';
import { tooManyQuestions } from '../document-builder';
import { extend, isCapital, trailingChoices, type Choice } from './choices';
import { emptyDraft, type Draft } from './draft';
import { cut, joined, styled, type Line } from './line';
import { isBlank, isInstruction } from './line-kinds';
import type { LooseLines } from './loose-lines';
import { asksForTruth } from './truth';

/** The questions read so far. Choices or a key may show that the lines set aside were a question after all. */
export class Drafts {
  /** The question that the next line may belong to. None, once a line was set aside. */
  current: Draft | undefined;
  isInTruthSection = false;
  private readonly all: Draft[] = [];
  private readonly byNumber = new Map<number, Draft>();

  constructor(
    private readonly loose: LooseLines,
    private readonly isAiken: boolean,
  ) {}

  get last(): Draft | undefined {
    return this.all.at(-1);
  }

  numbered(number: number): Draft | undefined {
    return this.byNumber.get(number);
  }

  begin(firstLine: Line, typedNumber?: number): Draft {
    if (this.all.length === MAX_QUESTIONS_PER_SET) throw tooManyQuestions();
    const { last } = this;
    const draft = emptyDraft(firstLine, typedNumber ?? (last?.number ?? 0) + 1, this.isInTruthSection);
    this.loose.placePictures(last);
    this.loose.settle(last, draft);
    this.all.push(draft);
    this.byNumber.set(draft.number, draft);
    return (this.current = draft);
  }

  setAside(line: Line): void {
    if (isInstruction(line)) this.isInTruthSection = asksForTruth(line.folded);
    this.current = undefined;
    this.loose.add(line);
  }

  /** Goes back to the last question, whose last choice had more lines than it seemed. */
  resume(): Draft | undefined {
    const choice = this.last?.choices.at(-1);
    if (choice) for (const line of this.loose.takePrompt(false)) extend(choice, line);
    return (this.current = this.last);
  }

  /** None for a key that was left blank. */
  ownerOfKey(line: Line, key: string): Draft | undefined {
    if (isBlank(key)) return undefined;
    const { last } = this;
    const isNew = !last || (!this.current && (last.keys.length > 0 || last.choices.length === 0));
    return isNew || (this.isAiken && last.keys.length > 0) ? this.beginUnnumbered(line) : last;
  }

  /** For choices that start from A. */
  ownerOfChoices(line: Line, [first]: Choice[]): Draft {
    if (this.current?.choices.length === 0 && !this.isAiken) return this.current;
    const { last } = this;
    const [earlier] = last?.choices ?? [];
    if (!last || !earlier || !first || last.keys.length > 0 || isCapital(earlier) || !isCapital(first)) {
      return this.beginUnnumbered(line);
    }
    // Small letters above capitals were the prompt's own list.
    const list = last.choices.splice(0).map(({ label, text }) => joined([label, styled(' '), text]));
    last.prompt = [...last.prompt, ...list, ...this.loose.takePrompt(false)];
    return (this.current = last);
  }

  finish(): Draft[] {
    this.loose.placePictures(this.last);
    this.loose.settle(this.last);
    return this.all;
  }

  private beginUnnumbered(line: Line): Draft {
    const prompt = this.loose.takePrompt(this.all.length === 0);
    const draft = this.begin(prompt[0] ?? line);
    const last = prompt.at(-1);
    const trailing = last && !this.isAiken ? trailingChoices(last) : undefined;
    if (trailing) draft.choices = trailing.choices;
    draft.prompt = draft.prompt.concat(prompt.map((part) => cut(part, 0, part === last ? trailing?.start : undefined)));
    draft.pictures = draft.pictures.concat(prompt.flatMap(({ pictures }) => pictures));
    return draft;
  }
}
