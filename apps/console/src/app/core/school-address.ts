import { computed, inject, Injectable } from '@angular/core';
import { Store } from '@ngrx/store';
import { SITE_ROOT } from '@teneffus/client';
import { selectSchool } from './session.state';

@Injectable({ providedIn: 'root' })
export class SchoolAddress {
  readonly school = inject(Store).selectSignal(selectSchool);
  /** How this browser reached the server. No closing slash. */
  readonly here = inject(SITE_ROOT).slice(0, -1);
  /** What links and printed keys carry. */
  readonly url = computed(() => this.school()?.publicUrl ?? this.here);
}
