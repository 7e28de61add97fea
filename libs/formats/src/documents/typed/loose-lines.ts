import { MAX_PROMPT_LENGTH } from '@teneffus/questions';
import { warning, type Problem } from '../../problems/problem';
import { excerpt } from '../../table/cell-problems';
import type { Draft } from './draft';
import { fold, type Line } from './line';
import { isFurniture, isInstruction, passageRange } from './line-kinds';

/** Anything longer at the top is a text to read, and no title. */
const TITLE_LENGTH = 120;
/** A shared text must leave room in the prompt for the question. */
const PASSAGE_LENGTH = MAX_PROMPT_LENGTH * 0.8;
const TITLE_WORDS = /test|sinav|yazili|quiz|exam|calisma|worksheet/;
const POINTS_UP = /yukari|yanda|above/;
const SPEAKS_OF_PICTURE = /sekil|sekl|resim|resm|gorsel|grafi|harita|picture|figure|image|diagram|graph|map\b/;

const speaksOf = (pattern: RegExp, draft?: Draft) =>
  draft?.prompt.some(({ text }) => pattern.test(fold(text))) ?? false;

/** The lines between questions: titles, instructions, a text for several questions, or the prompt of an unnumbered one. */
export class LooseLines {
  title: string | undefined;
  private lines: Line[] = [];
  private passage: { to: number; lines: Line[] } | undefined;
  private stray: { pictured: Line[]; previous: Draft | undefined } | undefined;

  constructor(private readonly report: (problem: Problem) => void) {}

  get isEmpty(): boolean {
    return this.lines.length === 0;
  }

  add(line: Line): void {
    this.lines.push(line);
  }

  /** Takes the lines that are an unnumbered question's prompt. At the top, a title may stand above them. */
  takePrompt(isFirst: boolean): Line[] {
    let start = 0;
    this.lines.forEach((line, at) => {
      const isLast = at === this.lines.length - 1;
      const standsApart = isFirst && this.lines[at + 1]?.isAfterGap && at === start && !/[.?:!]$/.test(line.text);
      if (!isLast && line.text !== '' && (standsApart || (isFurniture(line) && (isFirst || at === start))))
        start = at + 1;
    });
    return this.lines.splice(start);
  }

  /** Gives the lines to the questions around them, and reports what is left. */
  settle(previous: Draft | undefined, next?: Draft): void {
    if (this.isEmpty && !this.passage) return;
    const lines = this.lines.filter((line) => line.pictures.length > 0 || !isFurniture(line));
    this.lines = [];
    const start = lines.findIndex(passageRange);
    const range = lines[start] && passageRange(lines[start]);
    const shared = lines.slice(start).filter((line) => !passageRange(line) || line.text.length > TITLE_LENGTH);
    const fits =
      shared.reduce((sum, { text, pictures }) => sum + text.length + pictures.length + 1, 0) <= PASSAGE_LENGTH;
    const isShared = range && next && next.number >= range.from && next.number <= range.to && fits;
    if (isShared) this.passage = { to: range.to, lines: shared };
    this.leaveOut(isShared ? lines.slice(0, start) : lines, previous, next);

    if (!next || !this.passage) return;
    if (next.number <= this.passage.to) {
      next.prompt.push(...this.passage.lines.filter(({ text }) => text !== ''));
      next.pictures.push(...this.passage.lines.flatMap(({ pictures }) => pictures));
    }
    if (next.number >= this.passage.to) this.passage = undefined;
  }

  private leaveOut(lines: Line[], previous: Draft | undefined, next: Draft | undefined): void {
    const texts = lines.filter((line) => line.text !== '' && !isFurniture(line));
    const isHeading = (line: Line) =>
      line.text.length <= TITLE_LENGTH * (isInstruction(line) ? 2 : 1) && !line.text.endsWith('?');
    if (!previous) {
      const titles = texts.filter(isHeading);
      this.title ??= (
        titles.find(({ folded }) => TITLE_WORDS.test(folded)) ?? titles.find((line) => !isInstruction(line))
      )?.text;
    }
    const lost = texts.find(
      (line) => !isHeading(line) || (previous && !isInstruction(line) && !TITLE_WORDS.test(line.folded)),
    );
    if (lost) this.report(warning('text-skipped', { text: excerpt(lost.text) }, { row: lost.row }));

    const pictured = lines.filter(({ pictures }) => pictures.length > 0);
    if (!pictured[0]) return;
    this.stray = { pictured, previous };
    if (!next) this.placePictures(undefined);
  }

  /** A picture between two questions goes to the one that speaks of it, which is known once the second is whole. */
  placePictures(next: Draft | undefined): void {
    if (!this.stray) return;
    const { pictured, previous } = this.stray;
    this.stray = undefined;
    const lacksOne = (draft?: Draft) => draft?.pictures.length === 0 && speaksOf(SPEAKS_OF_PICTURE, draft);
    const owner = lacksOne(next) && speaksOf(POINTS_UP, next) ? next : [previous, next].find(lacksOne);
    // At the top, the first picture is often the school's badge.
    const pictures = (previous ? pictured : pictured.slice(-1)).flatMap((line) => line.pictures);
    if (owner) owner.pictures = pictures;
    else this.report(warning('stray-picture', undefined, { row: pictured[0]?.row }));
  }
}
