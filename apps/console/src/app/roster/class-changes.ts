import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { MatCheckbox } from '@angular/material/checkbox';
import { TranslocoPipe } from '@jsverse/transloco';
import { MAX_PUPILS_PER_CLASS, type ClassPlan, type PupilName, type RosterChange } from '@teneffus/contracts';
import { Notice } from '../shared/notice';

const KINDS = ['added', 'updated', 'moved', 'returned'] as const;

/** What an import does to one class, with the questions that only the teacher can answer. */
@Component({
  selector: 'tf-class-changes',
  imports: [MatCheckbox, Notice, TranslocoPipe],
  templateUrl: './class-changes.html',
  styleUrl: './class-changes.scss',
  host: { class: 'tf-card', role: 'region', '[attr.aria-label]': 'plan().name' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClassChanges {
  readonly plan = input.required<ClassPlan>();
  /** The stored pupils of whom she has said whether they are the listed ones. */
  readonly verdicts = input.required<ReadonlyMap<string, boolean>>();
  readonly leaving = input.required<ReadonlySet<string>>();
  readonly judged = output<{ pupilId: string; isSame: boolean }>();
  readonly markedLeft = output<{ pupilIds: string[]; leave: boolean }>();

  protected readonly maxPupils = MAX_PUPILS_PER_CLASS;
  protected readonly counts = computed(() =>
    KINDS.map((kind) => ({ kind, count: this.plan().changes.filter((change) => change.kind === kind).length })),
  );
  protected readonly newcomers = computed(() => this.plan().changes.filter(({ kind }) => kind === 'added'));
  protected readonly known = computed(() => this.plan().changes.filter(({ stored }) => stored));
  protected readonly unlistedIds = computed(() => this.plan().unlisted.map(({ id }) => id));
  protected readonly leaverCount = computed(() => this.unlistedIds().filter((id) => this.leaving().has(id)).length);

  protected line({ number, firstName, lastName }: PupilName): string {
    return [number, firstName, lastName].filter(Boolean).join(' ');
  }

  protected isSame({ kind, stored }: RosterChange): boolean {
    return this.verdicts().get(stored?.id ?? '') ?? kind !== 'added';
  }
}
