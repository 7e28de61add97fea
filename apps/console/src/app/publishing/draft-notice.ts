import { ChangeDetectionStrategy, Component, inject, input, output } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { TranslocoPipe } from '@jsverse/transloco';
import { filter } from 'rxjs';
import { Submission } from '../core/remote';
import { Confirmer } from '../shared/confirmer';
import { Notice } from '../shared/notice';
import { Notifier } from '../shared/notifier';
import type { ContentWorkspace } from './content-workspace';

@Component({
  selector: 'tf-draft-notice',
  imports: [MatButton, Notice, TranslocoPipe],
  template: `
    <tf-notice tone="warning">
      <div>
        <span>{{ 'publishing.hasDraft' | transloco }}</span>
        <button matButton (click)="discard()">{{ 'publishing.discard.action' | transloco }}</button>
        <button matButton="filled" (click)="publishChosen.emit()">{{ 'publishing.publish' | transloco }}</button>
      </div>
    </tf-notice>
  `,
  styles: `
    :host {
      display: block;
      margin-bottom: 8px;
    }
    div {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 4px 12px;
      margin-block: -8px -4px;
    }
    span {
      flex: 1 1 260px;
      padding-block: 8px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DraftNotice {
  readonly workspace = input.required<Pick<ContentWorkspace<unknown>, 'discard'>>();
  readonly publishChosen = output();

  private readonly confirmer = inject(Confirmer);
  private readonly notifier = inject(Notifier);
  private readonly submission = new Submission((failure) => this.notifier.failure(failure));

  protected discard(): void {
    this.confirmer
      .ask({
        title: 'publishing.discard.question',
        message: 'publishing.discard.effect',
        confirm: 'publishing.discard.action',
        destructive: true,
      })
      .pipe(filter(Boolean))
      .subscribe(() => this.submission.send(this.workspace().discard(), () => undefined));
  }
}
