import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { TranslocoPipe } from '@jsverse/transloco';
import type { DraftChange, Preview } from '@teneffus/formats';
import { LocalNumberPipe } from '../shared/local-format';
import { Notice } from '../shared/notice';

/** The questions that the set already has, and the one tap that leaves them out or brings them back. */
@Component({
  selector: 'tf-repeats-notice',
  imports: [LocalNumberPipe, MatButton, Notice, TranslocoPipe],
  template: `
    @let areKept = repeats().kept > 0;
    @let count = repeats().kept || repeats().leftOut;
    <tf-notice [tone]="areKept ? 'warning' : 'success'">
      <div>
        {{
          (areKept ? 'import.repeats.kept' : 'import.repeats.leftOut')
            | transloco: { count, number: count | localNumber }
        }}
        <button matButton="outlined" type="button" (click)="changed.emit({ type: 'repeats', removed: areKept })">
          {{ (areKept ? 'import.repeats.leaveOut' : 'common.undo') | transloco }}
        </button>
      </div>
    </tf-notice>
  `,
  styles: `
    tf-notice,
    div {
      align-items: center;
    }
    div {
      display: flex;
      flex-wrap: wrap;
      justify-content: space-between;
      gap: 8px 16px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RepeatsNotice {
  readonly repeats = input.required<Preview['repeats']>();
  readonly changed = output<DraftChange>();
}
