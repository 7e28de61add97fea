import { ChangeDetectionStrategy, Component } from '@angular/core';
import { MatProgressSpinner } from '@angular/material/progress-spinner';
import { TranslocoPipe } from '@jsverse/transloco';

@Component({
  selector: 'tf-loading-state',
  imports: [MatProgressSpinner, TranslocoPipe],
  template: `<mat-spinner diameter="40" [attr.aria-label]="'common.loading' | transloco" />`,
  styles: `
    :host {
      display: grid;
      place-items: center;
      padding: 64px 0;
      // Late, so that a quick answer shows no flicker.
      animation: appear 200ms 200ms both;
    }
    @keyframes appear {
      from {
        opacity: 0;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LoadingState {}
