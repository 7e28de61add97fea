import { MAX_QUESTIONS_PER_SET } from '@teneffus/questions';
import { tooManyQuestions } from '../document-builder';
import {
  continuesChoices,
  extend,
  firstLabel,
  isCapital,
  wrapsOnto,
  letterAhead,
  splitChoices,
  trailingChoices,
  wholeChoice,
  type Choice,
} from './choices';
import { emptyDraft, isOpen, type Draft } from './draft';
import { isHeading } from './headings';
import { cut, joined, styled, type Line, type Styled } from './line';
import * as kinds from './line-kinds';
import type { LooseLines } from './loose-lines';
import { endOfInnerList, interrupts } from './numbering';
import { asksForTruth, numberAfterBox, truthBox } from './truth';

/** Parts the lines of a test into questions. Aiken is the same, less everything that would have to be guessed. */
export class DraftReader {
  private readonly drafts: Draft[] = [];
  /** The question that the next line may belong to. */
  private draft: Draft | undefined;
  private at = 0;
  private innerListEnd = -1;
  private isInTruthSection = false;

  constructor(
    private readonly lines: Line[],
    private readonly loose: LooseLines,
    private readonly isAiken: boolean,
  ) {}

  read(): Draft[] {
    for (const [at, whole] of this.lines.entries()) {
      this.at = at;
      if (this.readLabelled(whole)) continue;
      const within = this.isAiken ? undefined : kinds.keyWithin(whole);
      const line = within
        ? { ...whole, ...cut(whole, 0, within.start), folded: whole.folded.slice(0, within.start) }
        : whole;
      if (!this.readStart(line) && !this.readChoices(line)) this.readText(line);
      if (within) this.addKey(within.key, line);
    }
    this.loose.placePictures(this.drafts.at(-1));
    this.loose.settle(this.drafts.at(-1));
    return this.drafts;
  }

  private get next(): Line | undefined {
    return this.lines[this.at + 1];
  }

  private readLabelled(line: Line): boolean {
    const key = kinds.afterKeyLabel(line);
    if (key !== undefined) {
      const draft = this.addKey(line.text.slice(key), line);
      if (draft) draft.hasOwnLines = true;
      return true;
    }
    const { draft } = this;
    if (!draft || isOpen(draft)) return false;
    const [explanation, topic] = [kinds.afterExplanationLabel(line), kinds.afterTopicLabel(line)];
    if (explanation !== undefined) draft.explanation.push(line.text.slice(explanation));
    else if (topic !== undefined && !line.isAfterGap) draft.tags.push(line.text.slice(topic));
    else return false;
    return true;
  }

  private addKey(key: string, line: Line): Draft | undefined {
    if (kinds.isBlank(key)) return undefined;
    const last = this.drafts.at(-1);
    const isNew = !last || (!this.draft && (last.keys.length > 0 || last.choices.length === 0));
    const draft = isNew || (this.isAiken && last.keys.length > 0) ? this.beginUnnumbered(line) : last;
    draft.keys.push(key);
    return draft;
  }

  /** A line that starts a question or a section. */
  private readStart(line: Line): boolean {
    if (this.isAiken) return false;
    if (isHeading(line, this.next, this.draft)) {
      this.setAside(line);
      return true;
    }

    const numbered = kinds.numberOf(line);
    const box = truthBox(line);
    if (numbered && this.isQuestion(line, numbered)) {
      this.addPrompt(this.begin(line, numbered.number), line, cut(line, kinds.promptStart(line, numbered)));
      return true;
    }
    const label = kinds.afterPromptLabel(line);
    const isStatement =
      box?.isAtStart && !this.takesChoice(line) && !(this.draft && isOpen(this.draft) && !this.isInTruthSection);
    if (!isStatement && (label === undefined || (this.draft && isOpen(this.draft)))) return false;
    const { number, text } = numberAfterBox(cut(line, label ?? 0));
    this.addPrompt(this.begin(line, number), line, text);
    return true;
  }

  private isQuestion(line: Line, numbered: kinds.QuestionNumber): boolean {
    const { draft, lines, at } = this;
    const { number, isBeforeDigit } = numbered;
    const current = this.drafts.at(-1)?.number ?? 0;
    if (at <= this.innerListEnd || (isBeforeDigit && number !== current + 1)) return false;
    if (!draft) return true;
    if (draft.explanation.length > 0)
      return number === current + 1 || line.isAfterGap || firstLabel(this.next)?.letter === 'A';
    if (!isOpen(draft)) return true;
    if (number === 1) this.innerListEnd = endOfInnerList(lines, at, current) ?? -1;
    return at > this.innerListEnd && interrupts(line, numbered, current, lines[at - 1]);
  }

  private takesChoice(line: Line): boolean {
    const { choices = [], keys = [] } = this.drafts.at(-1) ?? {};
    const isClosed = keys.length > 0 && (!this.draft || kinds.afterKeyLabel(this.lines[this.at - 1]) !== undefined);
    return !isClosed && continuesChoices(line, choices, { isAdjacent: this.draft !== undefined });
  }

  private readChoices(line: Line): boolean {
    const label = firstLabel(line);
    if (!label || this.draft?.explanation.length) return false;
    const ahead = letterAhead(this.lines, this.at);
    const choices = this.isAiken ? wholeChoice(line, label) : splitChoices(line, label, ahead);
    const hasMore =
      choices.length > 1 || (ahead !== undefined && ahead !== 'A') || kinds.afterKeyLabel(this.next) !== undefined;
    const draft =
      label.letter === 'A' && hasMore ? this.draftForChoices(line, choices) : this.takesChoice(line) && this.resume();
    if (!draft) return false;
    draft.hasOwnLines = true;
    for (const choice of choices) draft.choices.push(choice);
    const pictured = choices.find(({ text }) => text.text === '') ?? draft;
    pictured.pictures = pictured.pictures.concat(line.pictures);
    return true;
  }

  /** Goes back to the last question, whose last choice had more lines than it seemed. */
  private resume(): Draft | undefined {
    const draft = (this.draft = this.drafts.at(-1));
    const choice = draft?.choices.at(-1);
    if (choice) for (const line of this.loose.takePrompt(false)) extend(choice, line);
    return draft;
  }

  private draftForChoices(line: Line, [first]: Choice[]): Draft {
    if (this.draft?.choices.length === 0 && !this.isAiken) return this.draft;
    const last = this.drafts.at(-1);
    const [earlier] = last?.choices ?? [];
    if (!last || !earlier || !first || last.keys.length > 0 || isCapital(earlier) || !isCapital(first)) {
      return this.beginUnnumbered(line);
    }
    // Small letters above capitals were the prompt's own list.
    const list = last.choices.splice(0).map(({ label, text }) => joined([label, styled(' '), text]));
    last.prompt = [...last.prompt, ...list, ...this.loose.takePrompt(false)];
    return (this.draft = last);
  }

  private readText(line: Line): void {
    const { draft } = this;
    const choice = draft?.choices.at(-1);

    if (draft && isOpen(draft) && !kinds.isFarewell(line)) this.addPrompt(draft, line, line);
    else if (draft && this.explains(draft, line)) draft.explanation.push(line.text);
    else if (choice && !draft?.keys.length && wrapsOnto(choice, line, this.next)) extend(choice, line);
    else if (draft && !choice && !draft.hasOwnLines && !line.isAfterGap && /^\p{Ll}/u.test(line.text))
      draft.prompt.push(line);
    else this.setAside(line);
  }

  private explains({ explanation, keys }: Draft, line: Line): boolean {
    if (explanation.length === 0) return false;
    if (explanation.at(-1) === '') return true;
    if (kinds.afterKeyLabel(this.next) !== undefined) return keys.length === 0;
    return !line.isAfterGap && firstLabel(this.next)?.letter !== 'A';
  }

  private setAside(line: Line): void {
    if (kinds.isInstruction(line)) this.isInTruthSection = asksForTruth(line.folded);
    this.draft = undefined;
    this.loose.add(line);
  }

  private addPrompt(draft: Draft, line: Line, text: Styled): void {
    const trailing = this.isAiken ? undefined : trailingChoices(text, firstLabel(this.next)?.letter);
    const isAboveChoices = this.isAiken || trailing !== undefined || firstLabel(this.next)?.letter === 'A';
    const box = isAboveChoices ? undefined : truthBox(text);
    const prompt = trailing ? cut(text, 0, trailing.start) : (box?.statement ?? text);
    if (!kinds.isBlank(prompt.text)) draft.prompt.push(prompt);
    if (trailing) draft.choices = trailing.choices;
    if (box?.key) draft.keys.push(box.key);
    if (box) draft.isInTruthSection = true;
    for (const picture of line.pictures) draft.pictures.push(picture);
  }

  private beginUnnumbered(line: Line): Draft {
    const prompt = this.loose.takePrompt(this.drafts.length === 0);
    const draft = this.begin(prompt[0] ?? line);
    const last = prompt.at(-1);
    const trailing = last && !this.isAiken ? trailingChoices(last) : undefined;
    if (trailing) draft.choices = trailing.choices;
    draft.prompt = draft.prompt.concat(prompt.map((part) => cut(part, 0, part === last ? trailing?.start : undefined)));
    draft.pictures = draft.pictures.concat(prompt.flatMap(({ pictures }) => pictures));
    return draft;
  }

  private begin(firstLine: Line, typedNumber?: number): Draft {
    if (this.drafts.length === MAX_QUESTIONS_PER_SET) throw tooManyQuestions();
    const previous = this.drafts.at(-1);
    const draft = emptyDraft(firstLine, typedNumber ?? (previous?.number ?? 0) + 1, this.isInTruthSection);
    this.loose.placePictures(previous);
    this.loose.settle(previous, draft);
    this.drafts.push(draft);
    return (this.draft = draft);
  }
}
