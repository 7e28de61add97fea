import { cleanLine, MAX_QUESTIONS_PER_SET, type QuestionContent } from '@teneffus/questions';
import { inMegabytes, MAX_FILE_BYTES } from '../limits';
import { error, isError, Refusal, warning, type Problem } from '../problems/problem';
import { caseless } from '../questions/caseless';
import { excerpt } from '../table/cell-problems';
import type { DocumentEntry, DocumentFormat, QuestionDocument, SetFacts } from './document';
import { inspectQuestion, shortened } from './inspect-question';
import { isPicture } from './pictures';

const MAX_TITLE_LENGTH = 120;

/** A picture as a file has it: its bytes, or only a link to them. */
export type FoundPicture = { alt: string } & ({ bytes: Uint8Array; id?: string } | { link: string });

/** What a reader made of one question. */
export interface Reading {
  question: QuestionContent;
  problems?: Problem[];
  /** The first usable one is kept. */
  pictures?: FoundPicture[];
}

export const tooManyQuestions = () => new Refusal('too-many-questions', { limit: MAX_QUESTIONS_PER_SET });

/** A question of which only the prompt is of use. */
export function leftOut(prompt: string, problem: Problem): Reading {
  return { question: { type: 'text', prompt, answers: [] }, problems: [problem] };
}

/** Holds every reader to the same limits and checks. */
export class DocumentBuilder {
  private readonly entries: DocumentEntry[] = [];
  private readonly pictureIds = new Map<Uint8Array, string>();
  private readonly problems: Problem[] = [];
  private readonly firstRows = new Map<string, number>();

  add(row: number, { question: read, problems: known = [], pictures = [] }: Reading): void {
    if (this.entries.length === MAX_QUESTIONS_PER_SET) throw tooManyQuestions();
    const problems = [...known];
    const picture = this.firstUsable(pictures, problems);
    const { question, problems: found } = inspectQuestion(picture ? { ...read, picture } : read, row);
    // The reader's own error names the cause, of which any other is a consequence.
    problems.push(...(known.some(isError) ? found.filter((problem) => !isError(problem)) : found));
    if (!problems.some(isError)) this.noteRepeat(question, row, problems);
    this.entries.push({ row, question, problems: problems.map((problem) => ({ row, ...problem })) });
  }

  /** A problem that is not one question's. */
  report(problem: Problem): void {
    if (this.problems.length === MAX_QUESTIONS_PER_SET) throw tooManyQuestions();
    this.problems.push(problem);
  }

  finish(format: DocumentFormat, { title: typed = '', ...facts }: Partial<SetFacts> = {}): QuestionDocument {
    const { entries, problems } = this;
    const title = shortened(cleanLine(typed), MAX_TITLE_LENGTH);
    return {
      format,
      facts: title ? { title, ...facts } : facts,
      entries,
      pictures: new Map(Array.from(this.pictureIds, ([bytes, id]) => [id, bytes])),
      problems: entries.length > 0 || problems.some(isError) ? problems : [error('no-entries')],
    };
  }

  private firstUsable(pictures: FoundPicture[], problems: Problem[]): QuestionContent['picture'] {
    let kept: QuestionContent['picture'];
    const note = (problem: Problem) => problems.some(({ code }) => code === problem.code) || problems.push(problem);
    for (const picture of pictures) {
      if ('link' in picture) note(warning('linked-picture', { text: excerpt(picture.link) }));
      else if (!isPicture(picture.bytes)) note(warning('unusable-picture'));
      else if (picture.bytes.length > MAX_FILE_BYTES) {
        note(warning('oversized-picture', { limit: inMegabytes(MAX_FILE_BYTES) }));
      } else if (kept) note(warning('extra-pictures'));
      else {
        const { bytes, alt, id = this.pictureIds.get(bytes) ?? `picture-${this.pictureIds.size + 1}` } = picture;
        kept = { id, alt };
        this.pictureIds.set(bytes, id);
      }
    }
    return kept;
  }

  private noteRepeat({ prompt, answers, choices = [], picture }: QuestionContent, row: number, problems: Problem[]) {
    const key = caseless([prompt, ...answers, ...[...choices].sort(), picture?.id].join('\n'));
    const firstRow = this.firstRows.get(key);
    if (firstRow === undefined) this.firstRows.set(key, row);
    else problems.push(warning('repeated-question', { firstRow }));
  }
}
