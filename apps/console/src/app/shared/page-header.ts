import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { RouterLink } from '@angular/router';

/** A page's heading. What it contains becomes the page's actions. */
@Component({
  selector: 'tf-page-header',
  imports: [MatIcon, MatIconButton, RouterLink],
  template: `
    <div class="titles">
      @if (back(); as back) {
        <a matIconButton class="tf-screen-only" [routerLink]="back.link" [attr.aria-label]="back.label"
          ><mat-icon>arrow_back</mat-icon></a
        >
      }
      <div>
        <h1>{{ heading() }}</h1>
        @if (lead()) {
          <p>{{ lead() }}</p>
        }
      </div>
    </div>
    <div class="actions tf-screen-only"><ng-content /></div>
  `,
  styles: `
    :host,
    .actions {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 8px;
    }
    :host {
      justify-content: space-between;
      gap: 12px 24px;
      margin-bottom: 24px;
    }
    .actions:empty {
      display: none;
    }
    .titles {
      display: flex;
      flex: 1 1 280px;
      gap: 4px;
      overflow-wrap: anywhere;
    }
    a {
      margin-left: -8px;
    }
    h1 {
      font-size: clamp(24px, 3vw, 30px);
      line-height: 40px;
    }
    p {
      color: var(--mat-sys-on-surface-variant);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PageHeader {
  readonly heading = input.required<string>();
  readonly lead = input('');
  readonly back = input<{ link: string; label: string }>();
}
