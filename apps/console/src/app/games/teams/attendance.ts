import { computed, inject, Injectable, linkedSignal } from '@angular/core';
import { of } from 'rxjs';
import { ClassesApi } from '../../classes/classes-api';
import { Loaded } from '../../core/remote';
import { Preparation } from '../prepare/preparation';

/** The class that she has picked from her own, and who of it is here. */
@Injectable()
export class Attendance {
  private readonly api = inject(ClassesApi);

  readonly classId = inject(Preparation).classId;
  readonly classes = new Loaded(
    () => null,
    () => this.api.all(),
  );
  /** Null also when an earlier game's class is archived, or no longer hers. */
  readonly chosen = computed(() => this.classes.value()?.find(({ id }) => id === this.classId()) ?? null);
  readonly list = new Loaded(this.chosen, (chosen) => (chosen ? this.api.get(chosen.id) : of(null)));

  /** Null while they load, and with no class. */
  readonly pupils = computed(() => {
    const list = this.list.value();
    if (!list || list.id !== this.chosen()?.id) return null;
    return list.pupils
      .filter(({ hasLeft }) => !hasLeft)
      .map(({ id, number, firstName, lastName }) => ({ id, number, name: `${firstName} ${lastName}`.trim() }));
  });
  readonly absentIds = linkedSignal({ source: this.classId, computation: (): string[] => [] });
  readonly presentIds = computed(() =>
    (this.pupils() ?? []).map(({ id }) => id).filter((id) => !this.absentIds().includes(id)),
  );

  toggle(id: string): void {
    this.absentIds.update((ids) => (ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]));
  }
}
