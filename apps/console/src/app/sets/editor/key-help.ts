import { ChangeDetectionStrategy, Component } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';

const SHORTCUTS = [
  { name: 'next', keys: ['Enter'] },
  { name: 'form', keys: ['F2'] },
  { name: 'newLine', keys: ['Shift', 'Enter'] },
  { name: 'insert', keys: ['Ctrl', 'Enter'] },
  { name: 'move', keys: ['Alt', '↑ ↓'] },
  { name: 'select', keys: ['Shift', '↑ ↓'] },
  { name: 'delete', keys: ['Delete'] },
  { name: 'undo', keys: ['Ctrl', 'Z'] },
  { name: 'redo', keys: ['Ctrl', 'Y'] },
  { name: 'end', keys: ['Ctrl', 'End'] },
  { name: 'leave', keys: ['Esc'] },
];

@Component({
  selector: 'tf-key-help',
  imports: [TranslocoPipe],
  template: `
    <details>
      <summary>{{ 'sets.editor.keys.title' | transloco }}</summary>
      <dl>
        @for (shortcut of shortcuts; track shortcut.name) {
          <dt>{{ 'sets.editor.keys.' + shortcut.name | transloco }}</dt>
          <dd>
            @for (key of shortcut.keys; track key) {
              <kbd>{{ key }}</kbd>
            }
          </dd>
        }
      </dl>
    </details>
  `,
  styles: `
    @use 'aside';
    @include aside.foldout;
    dl {
      display: grid;
      grid-template-columns: 1fr auto;
      gap: 6px;
      margin: 0;
    }
    dd {
      margin: 0;
      text-align: right;
    }
    kbd {
      margin-left: 4px;
      padding: 1px 6px;
      border: 1px solid var(--mat-sys-outline-variant);
      border-radius: 6px;
      background: var(--mat-sys-surface);
      font: 700 12px var(--tf-font);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class KeyHelp {
  protected readonly shortcuts = SHORTCUTS;
}
