import { ChangeDetectionStrategy, Component } from '@angular/core';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';

const SOURCES = [
  { name: 'test', icon: 'article' },
  { name: 'table', icon: 'table_chart' },
  { name: 'games', icon: 'sports_esports' },
  { name: 'cards', icon: 'style' },
  { name: 'moodle', icon: 'school' },
  { name: 'json', icon: 'inventory_2' },
];

/** Where questions can come from. */
@Component({
  selector: 'tf-known-sources',
  imports: [MatIcon, TranslocoPipe],
  template: `
    <h3 id="known-sources">{{ 'import.sourcesTitle' | transloco }}</h3>
    <ul aria-labelledby="known-sources">
      @for (source of sources; track source.name) {
        <li>
          <mat-icon>{{ source.icon }}</mat-icon>
          <span>
            <strong>{{ 'import.sources.' + source.name + '.name' | transloco }}</strong>
            <span class="tf-muted">{{ 'import.sources.' + source.name + '.hint' | transloco }}</span>
          </span>
        </li>
      }
    </ul>
  `,
  styles: `
    ul {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 290px), 1fr));
      gap: 14px 24px;
      margin: 12px 0 0;
      padding: 0;
      font-size: 14px;
      line-height: 20px;
    }
    li {
      display: flex;
      gap: 10px;
    }
    mat-icon {
      flex: none;
      color: var(--mat-sys-primary);
    }
    strong {
      display: block;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class KnownSources {
  protected readonly sources = SOURCES;
}
