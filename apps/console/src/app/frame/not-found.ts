import { ChangeDetectionStrategy, Component } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { EmptyState } from '../shared/empty-state';

@Component({
  selector: 'tf-not-found',
  imports: [EmptyState, MatButton, RouterLink, TranslocoPipe],
  template: `
    <tf-empty-state
      icon="explore_off"
      [heading]="'frame.notFound.title' | transloco"
      [message]="'frame.notFound.message' | transloco"
    >
      <a matButton="tonal" routerLink="/">{{ 'frame.notFound.home' | transloco }}</a>
    </tf-empty-state>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NotFound {}
