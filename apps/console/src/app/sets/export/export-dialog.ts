import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  effect,
  inject,
  signal,
  untracked,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { MatIcon } from '@angular/material/icon';
import { MatRadioModule } from '@angular/material/radio';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ApiFailure } from '@teneffus/client';
import type { SetDraft } from '@teneffus/contracts';
import type { ExportFormat, ExportPlan, WrittenSet } from '@teneffus/formats';
import { isComplete } from '@teneffus/questions';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { WorkProgress } from '../../import/work-progress';
import { LocalNumberPipe } from '../../shared/local-format';
import { Notice } from '../../shared/notice';
import { PictureUpload } from '../../shared/picture-upload';
import { saveFile } from '../../shared/save-file';
import { WorkerJob } from '../../shared/worker-job';
import { isBlank } from '../draft/rows';
import { LossNotice } from './loss-notice';
import type { WriterRequest, WrittenFile } from './writer.worker';

const FORMATS: readonly ExportFormat[] = ['json', 'xlsx', 'csv', 'kahoot', 'gift'];

const createWriter = () => new Worker(new URL('./writer.worker', import.meta.url), { type: 'module' });

function writtenSetOf(draft: SetDraft): WrittenSet {
  const { title, language, grade, subject, forgivesLetters = false, forgivesSlip = false } = draft;
  const questions = draft.questions.filter(isComplete);
  return { title, language, grade, subject, forgivesLetters, forgivesSlip, questions, pictures: new Map() };
}

/** Offers each format, and says what the chosen one cannot hold before she downloads it. */
@Component({
  selector: 'tf-export-dialog',
  imports: [
    LocalNumberPipe,
    LossNotice,
    MatButton,
    MatDialogModule,
    MatIcon,
    MatRadioModule,
    Notice,
    TranslocoPipe,
    WorkProgress,
  ],
  templateUrl: './export-dialog.html',
  styleUrl: './export-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ExportDialog {
  private readonly dialog = inject(MatDialogRef);
  private readonly upload = inject(PictureUpload);
  private readonly destroyRef = inject(DestroyRef);
  protected readonly draft = inject<SetDraft>(MAT_DIALOG_DATA);
  protected readonly language = inject(LanguageChoice).current;

  private readonly set = writtenSetOf(this.draft);
  private readonly pictureIds = [...new Set(this.set.questions.flatMap(({ picture }) => picture?.id ?? []))];
  private readonly pictures = new Map<string, Uint8Array>();

  protected readonly formats = FORMATS;
  protected readonly halfTypedIds = this.draft.questions
    .filter((row) => !isComplete(row) && !isBlank(row))
    .map(({ id }) => id);
  protected readonly planner = new WorkerJob<WriterRequest, Record<ExportFormat, ExportPlan>>(createWriter);
  protected readonly writer = new WorkerJob<WriterRequest, WrittenFile>(createWriter);
  protected readonly format = signal<ExportFormat>('json');
  /** Null once every picture is here. */
  protected readonly fetching = signal<{ done: number; total: number } | null>(null);
  protected readonly fetchFailure = signal<ApiFailure | null>(null);
  protected readonly isWriting = computed(() => this.writer.progress() !== null);
  protected readonly waitsForPictures = computed(
    () => this.fetching() !== null && this.planner.result()?.[this.format()].holdsPictures === true,
  );
  protected readonly plan = computed(() => (this.waitsForPictures() ? null : this.planner.result()?.[this.format()]));

  constructor() {
    void this.prepare();
    effect(() => {
      const file = this.writer.result();
      if (file) untracked(() => this.save(file));
    });
  }

  /** The other formats need not wait for the pictures, so the plans are made before them and again with them. */
  protected async prepare(): Promise<void> {
    this.fetchFailure.set(null);
    this.planner.start({ set: this.set });
    if (this.pictureIds.length === 0) return;
    try {
      await this.fetchPictures();
    } catch (failure) {
      this.fetchFailure.set(failure as ApiFailure);
      return;
    }
    if (!this.destroyRef.destroyed) this.planner.start({ set: { ...this.set, pictures: this.pictures } });
  }

  protected download(): void {
    const plan = this.plan();
    if (!plan?.questionCount || this.isWriting()) return;
    const set = plan.holdsPictures ? { ...this.set, pictures: this.pictures } : this.set;
    this.writer.start({ set, format: this.format() });
  }

  private async fetchPictures(): Promise<void> {
    for (const [done, id] of this.pictureIds.entries()) {
      if (this.destroyRef.destroyed) return;
      this.fetching.set({ done, total: this.pictureIds.length });
      if (!this.pictures.has(id)) this.pictures.set(id, await this.upload.fetch(id));
    }
    this.fetching.set(null);
  }

  private save({ bytes, extension, mediaType }: WrittenFile): void {
    saveFile(`${this.set.title.replace(/[\\/:*?"<>|]/g, '-')}.${extension}`, bytes, mediaType);
    this.dialog.close();
  }
}
