import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatTabsModule } from '@angular/material/tabs';
import { RouterLink, RouterLinkActive, RouterOutlet } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { ErrorState } from '../../shared/error-state';
import { LoadingState } from '../../shared/loading-state';
import { Notice } from '../../shared/notice';
import { PageHeader } from '../../shared/page-header';
import { OpenClass } from '../open-class';
import { ClassActions } from './class-actions';

@Component({
  selector: 'tf-class-page',
  imports: [
    ClassActions,
    ErrorState,
    LoadingState,
    MatButton,
    MatTabsModule,
    Notice,
    PageHeader,
    RouterLink,
    RouterLinkActive,
    RouterOutlet,
    TranslocoPipe,
  ],
  providers: [OpenClass],
  templateUrl: './class-page.html',
  styles: `
    tf-page-header {
      margin-bottom: 8px;
    }
    nav {
      margin-bottom: 20px;
    }
    @media (max-width: 479px) {
      nav a {
        flex: auto;
        min-width: 48px;
        padding-inline: 4px;
        font-size: 14px;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClassPage {
  protected readonly open = inject(OpenClass);
  protected readonly tabs = ['report', 'assignments', 'pupils', 'lesson'];
}
