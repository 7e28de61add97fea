import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Question } from '@teneffus/questions';
import { RichText } from '@teneffus/ui/questions';
import { LocalNumberPipe } from '../../shared/local-format';
import { Notice } from '../../shared/notice';

const MAX_LISTED = 50;

/** Something that a file will lack, and the questions that it touches, numbered as in the set. */
@Component({
  selector: 'tf-loss-notice',
  imports: [LocalNumberPipe, Notice, RichText, TranslocoPipe],
  template: `
    <tf-notice [tone]="leavesOut() ? 'warning' : 'info'">
      <ng-content />
      @if (ids().length; as count) {
        <details>
          <summary>
            {{
              (leavesOut() ? 'import.export.leftOut' : 'import.export.touched')
                | transloco: { count, number: count | localNumber }
            }}
          </summary>
          <ol>
            @for (row of listed(); track row.number) {
              <li [value]="row.number"><tf-rich-text [text]="row.text" /></li>
            }
          </ol>
          @if (count - listed().length; as more) {
            {{ 'import.export.more' | transloco: { number: more | localNumber } }}
          }
        </details>
      }
    </tf-notice>
  `,
  styles: `
    summary {
      margin-bottom: -12px;
      padding: 12px 0;
      font-weight: 700;
      cursor: pointer;
    }
    ol {
      margin: 4px 0 0;
      padding: 0;
      font-size: 14px;
      list-style-position: inside;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LossNotice {
  readonly rows = input.required<readonly Question[]>();
  readonly ids = input.required<readonly string[]>();
  readonly leavesOut = input.required<boolean>();

  protected readonly listed = computed(() => {
    const ids = new Set(this.ids().slice(0, MAX_LISTED));
    return this.rows().flatMap(({ id, prompt, answers: [answer = ''] }, at) =>
      ids.has(id) ? { number: at + 1, text: prompt || answer } : [],
    );
  });
}
