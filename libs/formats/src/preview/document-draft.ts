import type { Language, QuestionContent } from '@teneffus/questions';
import type { QuestionDocument } from '../documents/document';
import { DocumentRows } from './document-rows';
import { Draft, type Overview, type SourceChange } from './draft';
import type { PreviewLayout } from './preview';
import { repeatFinder, type RepeatFinder, type TargetSet } from './repeats';

const NO_LAYOUT: PreviewLayout = {
  sheets: [],
  sheet: 0,
  topRows: [],
  headerRow: null,
  columns: [],
  fields: [],
  choiceColumns: null,
};

/** A document on its way in. `language` decides how the numbers that she types are read. */
export class DocumentDraft extends Draft<QuestionContent> {
  readonly pictures: ReadonlyMap<string, Uint8Array>;
  protected readonly findRepeat: RepeatFinder;
  protected readonly rows: DocumentRows;

  constructor(
    private readonly document: QuestionDocument,
    language: Language,
    set?: TargetSet,
  ) {
    super();
    this.findRepeat = set ? repeatFinder(set) : () => null;
    this.pictures = document.pictures;
    this.rows = new DocumentRows(document.entries, language);
  }

  protected overview(): Overview {
    const { format, facts, problems } = this.document;
    return { ...NO_LAYOUT, format, facts, problems };
  }

  protected changeSource(change: SourceChange): void {
    if (change.type === 'key') this.rows.chooseKey(change.row, change.choice);
  }
}
