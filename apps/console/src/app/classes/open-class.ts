import { computed, inject, Injectable } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute } from '@angular/router';
import type { ClassDetail } from '@teneffus/contracts';
import { map } from 'rxjs';
import { Loaded } from '../core/remote';
import { ClassesApi } from './classes-api';

/** The class whose page is open. The page provides it, and makes its tab anew for each class, once that has loaded. */
@Injectable()
export class OpenClass {
  private readonly api = inject(ClassesApi);

  readonly id = toSignal(inject(ActivatedRoute).paramMap.pipe(map((params) => params.get('id') ?? '')), {
    requireSync: true,
  });
  readonly loaded = new Loaded(this.id, (id) => this.api.get(id));
  readonly detail = computed(() => {
    const detail = this.loaded.value();
    if (!detail) throw new Error('The class is read before it has loaded');
    return detail;
  });
  /** Without those who have left. */
  readonly pupils = computed(() => this.detail().pupils.filter(({ hasLeft }) => !hasLeft));

  reload(): void {
    this.loaded.reload();
  }

  show(detail: ClassDetail): void {
    this.loaded.value.set(detail);
  }
}
