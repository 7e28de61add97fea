import { DestroyRef, inject, signal } from '@angular/core';
import {
  MAX_FILE_BYTES,
  type DraftChange,
  type ItemOf,
  type KindName,
  type Preview,
  type Problem,
} from '@teneffus/formats';
import type { Language } from '@teneffus/questions';
import type { ImportProfile } from './import-profile';
import { Reader } from './reader';
import type { FilePictures } from './reader-messages';

export type ImportFailure = { problem: Problem; fileName: string } | { textKey: string };

const READER_FAILED = { textKey: 'import.readerFailed' };

/** One import, from a file or pasted text to its items. It ends with the component that creates it. */
export class ImportSession<Name extends KindName = KindName> {
  readonly preview = signal<Preview<ItemOf<Name>> | null>(null);
  readonly pictures = signal<FilePictures>(new Map());
  /** Empty for pasted text. */
  readonly fileName = signal('');
  readonly pastedText = signal('');
  readonly reading = signal(false);
  readonly failure = signal<ImportFailure | null>(null);

  private isCorrected = false;
  private reader?: Reader<ItemOf<Name>>;
  /** A new file gets a reader of its own, so the preview that she has survives a refusal. */
  private candidate?: Reader<ItemOf<Name>>;

  /** `language` decides how a workbook's numbers and dates are shown. */
  constructor(
    readonly profile: ImportProfile<Name>,
    private readonly language: () => Language,
  ) {
    inject(DestroyRef).onDestroy(() => this.close());
  }

  async openFile(file: File): Promise<void> {
    // One byte past the limit is enough to be refused, however large the file.
    const buffer = await file
      .slice(0, MAX_FILE_BYTES + 1)
      .arrayBuffer()
      .catch(() => null);
    if (buffer) await this.open(new Uint8Array(buffer), file.name);
    else this.failure.set({ textKey: 'import.unreadable' });
  }

  openText(text: string): Promise<void> {
    this.pastedText.set(text);
    return this.open(text, '');
  }

  /** Whether closing would lose something that choosing the file again does not bring back. */
  hasWork(): boolean {
    return this.preview() ? this.isCorrected || this.fileName() === '' : this.pastedText() !== '';
  }

  change(change: DraftChange): void {
    this.isCorrected ||= ['cell', 'key', 'row'].includes(change.type);
    void this.using(async (reader) => this.preview.set(await reader.ask({ type: 'change', change })));
  }

  /** Includes every change made before, even one whose preview has not come yet. */
  async items(): Promise<ItemOf<Name>[]> {
    return (await this.using((reader) => reader.ask({ type: 'items' }))) ?? [];
  }

  /** Back to choosing. Pasted text stays. */
  close(): void {
    this.candidate?.close();
    this.reader?.close();
    this.candidate = this.reader = undefined;
    this.preview.set(null);
    this.pictures.set(new Map());
    this.failure.set(null);
    this.reading.set(false);
  }

  private async open(content: Uint8Array | string, fileName: string): Promise<void> {
    this.candidate?.close();
    const reader = (this.candidate = new Reader<ItemOf<Name>>());
    this.reading.set(true);
    this.failure.set(null);
    const { kind, target = {} } = this.profile;
    const request = { type: 'open', kind, target, content, language: this.language() } as const;
    const answer = await reader.ask(request).catch(() => null);
    if (reader !== this.candidate) return;

    this.candidate = undefined;
    this.reading.set(false);
    if (answer && 'preview' in answer) {
      this.reader?.close();
      this.reader = reader;
      this.isCorrected = false;
      this.fileName.set(fileName);
      this.pictures.set(answer.pictures);
      this.preview.set(answer.preview);
    } else {
      reader.close();
      this.failure.set(answer ? { problem: answer.refusal, fileName } : READER_FAILED);
    }
  }

  private async using<Result>(work: (reader: Reader<ItemOf<Name>>) => Promise<Result>): Promise<Result | undefined> {
    const { reader } = this;
    this.failure.set(null);
    try {
      return reader && (await work(reader));
    } catch {
      if (reader === this.reader) this.failure.set(READER_FAILED);
      return undefined;
    }
  }
}
