import { DestroyRef, inject, signal } from '@angular/core';
import { MatDialog } from '@angular/material/dialog';
import type { ApiFailure, FailureCode } from '@teneffus/client';
import type { QuestionContent } from '@teneffus/questions';
import { PictureUpload } from '../shared/picture-upload';
import type { FilePictures } from './reader-messages';
import { RefusedPicturesDialog, type RefusedPicture } from './refused-pictures-dialog';

/** The picture itself is at fault. After any other failure, trying again may work. */
const REFUSALS: readonly FailureCode[] = ['not-a-picture', 'picture-too-large', 'too-large'];

type Stored = { id: string } | { refusal: FailureCode };

/** Stores the pictures inside a file. It ends with the component that creates it. */
export class PictureImport {
  /** Null unless pictures are being stored. */
  readonly progress = signal<{ done: number; total: number } | null>(null);

  private readonly upload = inject(PictureUpload);
  private readonly dialog = inject(MatDialog);
  private readonly destroyRef = inject(DestroyRef);
  /** So that a second try sends only what is left. */
  private readonly stored = new WeakMap<Blob, Stored>();
  private refused: RefusedPicture[] = [];

  /**
   * The questions with their pictures' stored ids. One whose picture is refused is kept without it.
   * Fails with an `ApiFailure`, and gives no questions when she has left meanwhile.
   */
  async store(questions: QuestionContent[], pictures: FilePictures): Promise<QuestionContent[]> {
    const blobOf = ({ picture }: QuestionContent) => picture && pictures.get(picture.id);
    await this.send([...new Set(questions.flatMap((question) => blobOf(question) ?? []))]);
    if (this.destroyRef.destroyed) return [];

    this.refused = [];
    return questions.map((question) => {
      if (!question.picture) return question;
      const { picture, ...rest } = question;
      const blob = blobOf(question);
      const stored = (blob && this.stored.get(blob)) ?? { refusal: 'not-a-picture' };
      if ('id' in stored) return { ...rest, picture: { ...picture, id: stored.id } };
      this.refused.push({ prompt: question.prompt, cause: stored.refusal });
      return rest;
    });
  }

  /** Call it once the questions are in their set. */
  reportRefused(): void {
    if (this.refused.length === 0) return;
    this.dialog.open(RefusedPicturesDialog, { data: this.refused, role: 'alertdialog', width: '35rem' });
  }

  private async send(blobs: Blob[]): Promise<void> {
    try {
      for (const [done, blob] of blobs.entries()) {
        if (this.destroyRef.destroyed) return;
        this.progress.set({ done, total: blobs.length });
        if (!this.stored.has(blob)) this.stored.set(blob, await this.sendOne(blob));
      }
    } finally {
      this.progress.set(null);
    }
  }

  private async sendOne(blob: Blob): Promise<Stored> {
    try {
      return { id: await this.upload.store(blob) };
    } catch (failure) {
      const { code } = failure as ApiFailure;
      if (REFUSALS.includes(code)) return { refusal: code };
      throw failure;
    }
  }
}
