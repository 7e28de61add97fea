import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { OpenClass } from '../open-class';

@Component({
  selector: 'tf-pupils-tab',
  template: `
    <ul class="tf-card tf-rows">
      @for (pupil of open.pupils(); track pupil.id) {
        <li>{{ pupil.number }} {{ pupil.firstName }} {{ pupil.lastName }}</li>
      }
    </ul>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PupilsTab {
  protected readonly open = inject(OpenClass);
}
