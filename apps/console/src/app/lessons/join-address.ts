import { computed, inject, Injectable } from '@angular/core';
import { isLocalOnly, joinPath } from '@teneffus/client';
import { SchoolAddress } from '../core/school-address';

/** Where pupils sign in. */
@Injectable({ providedIn: 'root' })
export class JoinAddress {
  private readonly url = inject(SchoolAddress).url;

  /** A browser assumes `http://`, which is seven keys fewer for a child. */
  readonly toType = computed(() => `${this.url().replace(/^http:\/\//, '')}/join`);
  readonly isLocalOnly = computed(() => isLocalOnly(this.url()));

  link(...key: Parameters<typeof joinPath>): string {
    return `${this.url()}/${joinPath(...key)}`;
  }
}
