import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  output,
  signal,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';
import { faultsIn, widthOf, type Fault, type Level } from '@teneffus/games/match3';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { filter, of } from 'rxjs';
import { Submission } from '../../core/remote';
import { Confirmer } from '../../shared/confirmer';
import { FailureNotice } from '../../shared/failure-notice';
import { Notice } from '../../shared/notice';
import { Notifier } from '../../shared/notifier';
import { PageHeader } from '../../shared/page-header';
import { LEAVING } from '../../shared/unsaved-work';
import { BotsCard } from '../bots/bots-card';
import { changeBetween, LevelWorkspace } from '../level-workspace';
import { withBothNames } from './edits';
import { LayoutPainter } from './layout-painter';
import { RulesForm } from './rules-form';

/** Wider than this, a sum on a phone is under 16 px high. */
const PHONE_COLUMNS = 8;
const FAULTS_SHOWN = 4;

@Component({
  selector: 'tf-level-editor',
  imports: [BotsCard, FailureNotice, LayoutPainter, MatButton, MatIcon, Notice, PageHeader, RulesForm, TranslocoPipe],
  templateUrl: './level-editor.html',
  styles: `
    .parts {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 360px), 1fr));
      align-items: start;
      gap: 20px;
    }
    .parts > div {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 12px;
    }
    ul {
      margin: 0;
      padding: 0;
      list-style: none;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LevelEditor {
  readonly original = input.required<Level>();
  readonly closed = output();

  private readonly workspace = inject(LevelWorkspace);
  private readonly confirmer = inject(Confirmer);
  private readonly notifier = inject(Notifier);

  protected readonly language = inject(LanguageChoice).current;
  protected readonly submission = new Submission();
  protected readonly level = linkedSignal(this.original);
  protected readonly named = computed(() => withBothNames(this.level()));
  protected readonly faults = computed(() => faultsIn(this.level()));
  protected readonly shownFaults = computed(() => this.faults().slice(0, FAULTS_SHOWN));
  protected readonly hasTriedSaving = signal(false);
  protected readonly isWide = computed(() => widthOf(this.level()) > PHONE_COLUMNS);
  /** The level travels after `#`, so it can be played before it is saved. */
  protected readonly trialUrl = computed(() => `../candy#${encodeURIComponent(JSON.stringify(this.named()))}`);

  readonly isDirty = computed(() => changeBetween(this.original(), this.level()) !== null);

  protected sectionOf({ field }: Fault): string {
    return `levels.field.${field.split('.')[0] ?? ''}`;
  }

  protected setStars(stars: Level['stars']): void {
    this.level.update((level) => ({ ...level, stars }));
  }

  protected save(): void {
    this.hasTriedSaving.set(true);
    if (this.faults().length > 0 || !this.named().name.tr) {
      this.notifier.show(this.faults().length > 0 ? 'levels.notSaved' : 'levels.needsName');
      return;
    }
    this.submission.send(this.workspace.save(this.named()), () => {
      this.notifier.show('publishing.savedToDraft');
      this.closed.emit();
    });
  }

  protected close(): void {
    (this.isDirty() ? this.confirmer.ask(LEAVING) : of(true)).pipe(filter(Boolean)).subscribe(() => this.closed.emit());
  }
}
