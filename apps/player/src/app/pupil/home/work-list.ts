import { ChangeDetectionStrategy, Component, computed, signal } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Page, PupilAssignment } from '@teneffus/contracts';
import { Polled } from '../polled';
import { LoadState } from './load-state';
import { WorkCard } from './work-card';

/** Work that is set during a lesson appears before the teacher has finished explaining it. */
const REFRESH_MS = 5000;
/** So that finished work does not push the games out of sight. */
const FINISHED_SHOWN = 1;

@Component({
  selector: 'tf-work-list',
  imports: [LoadState, TranslocoPipe, WorkCard],
  template: `
    <tf-load-state [of]="work" />
    @if (work.value() && due().length === 0) {
      <p class="tf-panel">🎉 {{ (finished().length > 0 ? 'me.work.allDone' : 'me.work.none') | transloco }}</p>
    }
    @for (each of shown(); track each.id) {
      <tf-work-card [work]="each" />
    }
    @if (hiddenCount() > 0) {
      <button type="button" class="tf-button quiet" (click)="showsAll.set(true)">
        {{ 'me.work.moreFinished' | transloco: { count: hiddenCount() } }}
      </button>
    }
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.9rem;
    }
    p {
      padding: 2rem 1.4rem;
      font-size: 1.2em;
      font-weight: 800;
      text-align: center;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WorkList {
  protected readonly work = new Polled<Page<PupilAssignment>>('pupil/assignments', REFRESH_MS);
  private readonly all = computed(() => this.work.value()?.items ?? []);

  protected readonly showsAll = signal(false);
  protected readonly due = computed(() => this.all().filter(({ progress }) => !progress.finishedAt));
  protected readonly finished = computed(() => this.all().filter(({ progress }) => progress.finishedAt));
  protected readonly shown = computed(() => [
    ...this.due(),
    ...this.finished().slice(0, this.showsAll() ? undefined : FINISHED_SHOWN),
  ]);
  protected readonly hiddenCount = computed(() => this.all().length - this.shown().length);
}
