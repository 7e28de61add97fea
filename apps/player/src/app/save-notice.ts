import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { SaveStatus } from '@teneffus/client/saving';
import { Icon } from '@teneffus/ui';

/** Says when a game is not reaching the server, and at the end that it has. Above the board, it moves no button. */
@Component({
  selector: 'tf-save-notice',
  imports: [Icon, TranslocoPipe],
  template: `
    @if (shown(); as status) {
      <p [class]="status" data-testid="save-notice">
        <tf-icon [name]="status === 'saved' ? 'check' : 'warning'" /> {{ 'shell.save.' + status | transloco }}
      </p>
    }
  `,
  styles: `
    p {
      display: flex;
      align-items: center;
      justify-content: center;
      gap: 0.5em;
      padding: 0.2em 1em;
      background: #ff8f99;
      color: var(--tf-night);
      font-size: max(13px, 1.2rem);
      font-weight: 800;
      line-height: 1.25;
    }
    .waiting {
      background: var(--tf-gold);
    }
    .saved {
      background: var(--tf-green);
    }
  `,
  host: { role: 'status' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SaveNotice {
  readonly status = input.required<SaveStatus | null>();
  readonly isOver = input.required<boolean>();

  protected readonly shown = computed(() => {
    const status = this.status();
    return status === 'sending' || (status === 'saved' && !this.isOver()) ? null : status;
  });
}
