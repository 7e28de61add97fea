import { ChangeDetectionStrategy, Component } from '@angular/core';
import { MatIcon } from '@angular/material/icon';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';

const STEPS = [
  { name: 'import', icon: 'upload_file', link: '/import', query: {} },
  { name: 'type', icon: 'edit_note', link: '/sets/new', query: {} },
  { name: 'starter', icon: 'play_circle', link: '/sets', query: { scope: 'starter' } },
];

/** Greets a teacher who has no set of her own. */
@Component({
  selector: 'tf-first-steps',
  imports: [MatIcon, RouterLink, TranslocoPipe],
  template: `
    <h2>{{ 'sets.list.firstSteps.heading' | transloco }}</h2>
    <div class="steps">
      @for (step of steps; track step.name) {
        <a [routerLink]="step.link" [queryParams]="step.query">
          <mat-icon>{{ step.icon }}</mat-icon>
          <strong>{{ 'sets.list.firstSteps.' + step.name | transloco }}</strong>
          <span>{{ 'sets.list.firstSteps.' + step.name + 'Hint' | transloco }}</span>
        </a>
      }
    </div>
  `,
  styleUrl: './first-steps.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FirstSteps {
  protected readonly steps = STEPS;
}
