import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { OpenClass } from '../../classes/open-class';

/** Pupils by name, in the class list's order. Each leads to her own report. */
@Component({
  selector: 'tf-pupil-links',
  imports: [RouterLink],
  template: `
    @for (pupil of pupils(); track pupil.id) {
      <a [routerLink]="['/classes', open.id(), 'report', pupil.id]" queryParamsHandling="preserve">
        {{ pupil.firstName }} {{ pupil.lastName }}
      </a>
    }
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      gap: 0 18px;
    }
    a {
      padding: 12px 0;
      font-size: 15px;
      line-height: 24px;
      overflow-wrap: anywhere;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PupilLinks {
  readonly ids = input.required<readonly string[]>();

  protected readonly open = inject(OpenClass);
  protected readonly pupils = computed(() => this.open.detail().pupils.filter(({ id }) => this.ids().includes(id)));
}
