import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { ActivatedRoute, type Routes } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { reloadIfReachable, reloadIfUpgraded } from '@teneffus/client';

/** Shown for an unknown address, and for a game whose code could not be downloaded. */
@Component({
  selector: 'tf-trouble',
  imports: [TranslocoPipe],
  template: `
    <img src="logo.svg" alt="" />
    @if (isNotFound) {
      <h1>{{ 'shell.notFound' | transloco }}</h1>
      <a class="tf-button gold" href="./">{{ 'shell.home' | transloco }}</a>
    } @else {
      <h1>{{ 'shell.notLoaded' | transloco }}</h1>
      <button type="button" class="tf-button gold" (click)="retry()">{{ 'shell.retry' | transloco }}</button>
    }
  `,
  styles: `
    :host {
      display: grid;
      place-content: center;
      justify-items: center;
      gap: 2rem;
      min-height: 100vh;
      padding: 1rem;
      text-align: center;
      // After an upgrade the page reloads before this shows.
      animation: tf-rise 200ms 300ms backwards;
    }
    img {
      width: 8rem;
    }
    h1 {
      font-size: 2.6rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Trouble {
  protected readonly isNotFound = inject(ActivatedRoute).snapshot.data['kind'] === 'notFound';
  protected readonly retry = reloadIfReachable;

  constructor() {
    if (!this.isNotFound) void reloadIfUpgraded();
  }
}

/** Stands in for routes that could not be downloaded. */
export function unreachable(): Routes {
  return [{ path: '**', component: Trouble, data: { kind: 'notLoaded' } }];
}
