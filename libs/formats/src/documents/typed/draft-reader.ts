import {
  continuesChoices,
  extend,
  firstLabel,
  letterAhead,
  splitChoices,
  trailingChoices,
  wholeChoice,
  wrapsOnto,
} from './choices';
import { isOpen, type Draft } from './draft';
import { Drafts } from './drafts';
import { isHeading } from './headings';
import { cut, type Line, type Styled } from './line';
import * as kinds from './line-kinds';
import type { LooseLines } from './loose-lines';
import { endOfInnerList, interrupts, standsAboveFirst } from './numbering';
import { numberAfterBox, truthBox } from './truth';
import { answersLabelAbove, keyStart } from './written-key';

/** Parts the lines of a test into questions. Aiken is the same, less everything that would have to be guessed. */
export class DraftReader {
  private readonly drafts: Drafts;
  private at = 0;
  private innerListEnd = -1;

  constructor(
    private readonly lines: Line[],
    loose: LooseLines,
    private readonly isAiken: boolean,
  ) {
    this.drafts = new Drafts(loose, isAiken);
  }

  read(): Draft[] {
    for (const [at, whole] of this.lines.entries()) {
      this.at = at;
      if (this.readKey(whole) || this.readDetail(whole)) continue;
      const within = this.isAiken ? undefined : kinds.keyWithin(whole);
      const line = within
        ? { ...whole, ...cut(whole, 0, within.start), folded: whole.folded.slice(0, within.start) }
        : whole;
      if (!this.readStart(line) && !this.readChoices(line)) this.readText(line);
      if (within) this.drafts.ownerOfKey(line, within.key)?.keys.push(within.key);
    }
    return this.drafts.finish();
  }

  private get draft(): Draft | undefined {
    return this.drafts.current;
  }

  private get next(): Line | undefined {
    return this.lines[this.at + 1];
  }

  private readKey(line: Line): boolean {
    const numbered = this.isAiken ? undefined : kinds.numberedKey(line);
    const start = answersLabelAbove(this.lines, this.at) ? 0 : keyStart(line, this.next, this.draft, this.isAiken);
    if (!numbered && start === undefined) return false;
    const key = numbered?.key ?? line.text.slice(start);
    const owner = numbered ? this.drafts.numbered(numbered.number) : this.drafts.ownerOfKey(line, key);
    if (!owner) return !numbered;
    owner.keys.push(key);
    owner.hasOwnLines = true;
    return true;
  }

  /** An explanation or a topic, under a question's choices or key. */
  private readDetail(line: Line): boolean {
    const { draft } = this;
    if (!draft || isOpen(draft)) return false;
    const [explanation, topic] = [kinds.afterExplanationLabel(line), kinds.afterTopicLabel(line)];
    if (explanation !== undefined) draft.explanation.push(line.text.slice(explanation));
    else if (topic !== undefined && !line.isAfterGap) draft.tags.push(line.text.slice(topic));
    else return false;
    return true;
  }

  /** A line that starts a question or a section. */
  private readStart(line: Line): boolean {
    if (this.isAiken) return false;
    if (isHeading(line, this.next, this.draft)) {
      this.drafts.setAside(line);
      return true;
    }

    const numbered = kinds.numberOf(line);

    if (numbered && this.isQuestion(line, numbered)) {
      this.addPrompt(this.drafts.begin(line, numbered.number), line, cut(line, kinds.promptStart(line, numbered)));
      return true;
    }
    const label = kinds.afterPromptLabel(line);
    const isInPrompt = this.draft !== undefined && isOpen(this.draft);
    const isStatement =
      truthBox(line)?.isAtStart && !this.takesChoice(line) && (!isInPrompt || this.drafts.isInTruthSection);
    if (!isStatement && (label === undefined || isInPrompt)) return false;
    const { number, text } = numberAfterBox(cut(line, label ?? 0));
    this.addPrompt(this.drafts.begin(line, number), line, text);
    return true;
  }

  private isQuestion(line: Line, numbered: kinds.QuestionNumber): boolean {
    const { draft, lines, at } = this;
    const { number, isBeforeDigit } = numbered;
    const current = this.drafts.last?.number ?? 0;
    if (at <= this.innerListEnd || (isBeforeDigit && number !== current + 1)) return false;
    if (!draft) return current > 0 || number === 1 || !standsAboveFirst(lines, at, number);
    if (draft.explanation.length > 0)
      return number === current + 1 || line.isAfterGap || firstLabel(this.next)?.letter === 'A';
    if (!isOpen(draft)) return true;
    if (number === 1) this.innerListEnd = endOfInnerList(lines, at, current) ?? -1;
    return at > this.innerListEnd && interrupts(line, numbered, current, lines[at - 1]);
  }

  private takesChoice(line: Line): boolean {
    const { choices = [], keys = [] } = this.drafts.last ?? {};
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
      label.letter === 'A' && hasMore
        ? this.drafts.ownerOfChoices(line, choices)
        : this.takesChoice(line) && this.drafts.resume();
    if (!draft) return false;
    draft.hasOwnLines = true;
    for (const choice of choices) draft.choices.push(choice);
    const pictured = choices.find(({ text }) => text.text === '') ?? draft;
    pictured.pictures = pictured.pictures.concat(line.pictures);
    return true;
  }

  private readText(line: Line): void {
    const { draft } = this;
    const choice = draft?.choices.at(-1);
    // After a box such as "(D)", the statement may go on.
    const endsStatement = !choice && !draft?.hasOwnLines && !line.isAfterGap && /^\p{Ll}/u.test(line.text);

    if (draft && isOpen(draft) && !kinds.isFarewell(line)) this.addPrompt(draft, line, line);
    else if (draft && this.explains(draft, line)) draft.explanation.push(line.text);
    else if (choice && !draft?.keys.length && wrapsOnto(choice, line, this.next)) extend(choice, line);
    else if (draft && endsStatement) draft.prompt.push(line);
    else this.drafts.setAside(line);
  }

  private explains({ explanation, keys }: Draft, line: Line): boolean {
    if (explanation.length === 0 || this.isAiken) return false;
    if (explanation.at(-1) === '') return true;
    if (kinds.afterKeyLabel(this.next) !== undefined) return keys.length === 0;
    return !line.isAfterGap && firstLabel(this.next)?.letter !== 'A';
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
}
