import { HttpClient } from '@angular/common/http';
import { computed, inject } from '@angular/core';
import type { ApiFailure } from '@teneffus/client';
import type { Page, PageQuery, Version, Workspace } from '@teneffus/contracts';
import { defer, firstValueFrom, type Observable } from 'rxjs';
import { Loaded } from '../core/remote';
import { queryParams } from '../core/request';

/** The published version and the draft of one kind of content. Each change is saved before it is shown. */
export class ContentWorkspace<Content, Reply extends Workspace<Content> = Workspace<Content>> {
  private readonly http = inject(HttpClient);
  private lastChange: Promise<unknown> = Promise.resolve();

  readonly loaded = new Loaded(
    () => null,
    () => this.http.get<Reply>(this.path),
  );
  /** The draft, or what is published while there is none. */
  readonly content = computed(() => this.loaded.value()?.draft ?? this.loaded.value()?.published ?? null);

  constructor(private readonly path: string) {}

  edit(change: (content: Content) => Content): Observable<void> {
    return this.send('PUT', 'draft', ({ draft, published }) => ({ draft: change(draft ?? published) }));
  }

  discard(): Observable<void> {
    return this.send('PUT', 'draft', () => ({ draft: null }));
  }

  publish(note: string): Observable<void> {
    return this.send('POST', 'publish', () => ({ note }));
  }

  rollBack(version: number): Observable<void> {
    return this.send('POST', 'rollback', () => ({ version }));
  }

  versions(query: PageQuery): Observable<Page<Version>> {
    return this.http.get<Page<Version>>(`${this.path}/versions`, { params: queryParams(query) });
  }

  /** One at a time, because each names the revision that the one before it made. */
  private send(method: string, action: string, bodyFor: (current: Workspace<Content>) => object): Observable<void> {
    const run = async () => {
      const current = this.loaded.value();
      if (!current) return;
      const body = { revision: current.revision, ...bodyFor(current) };
      try {
        this.loaded.value.set(
          await firstValueFrom(this.http.request<Reply>(method, `${this.path}/${action}`, { body })),
        );
      } catch (failure) {
        if ((failure as ApiFailure).code === 'draft-changed') this.loaded.reload();
        throw failure;
      }
    };
    return defer(() => (this.lastChange = this.lastChange.then(run, run)));
  }
}
