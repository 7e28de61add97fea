import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { PageHeader } from '../../shared/page-header';
import { ClassesApi } from '../classes-api';

@Component({
  selector: 'tf-class-list',
  imports: [PageHeader, RouterLink, TranslocoPipe],
  template: `
    <tf-page-header [heading]="'frame.classes' | transloco" />
    <ul class="tf-card tf-rows">
      @for (item of classes(); track item.id) {
        <li>
          <a [routerLink]="item.id">{{ item.name }}</a>
        </li>
      }
    </ul>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClassList {
  protected readonly classes = toSignal(inject(ClassesApi).all());
}
