import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule } from '@angular/material/dialog';
import { TranslocoPipe, TranslocoService } from '@jsverse/transloco';
import { Store } from '@ngrx/store';
import { EditorPageActions } from '../draft/editor.actions';
import type { Conflict } from '../draft/editor.state';
import { merge, type Collision, type Side } from '../draft/merge';
import { textOf } from '../draft/rows';
import { titleWithSuffix } from '../titles';

const MAX_LISTED = 20;

/** Shows what two tabs both changed, side by side. The editor closes it once she has chosen. */
@Component({
  selector: 'tf-conflict-dialog',
  imports: [MatButton, MatDialogModule, TranslocoPipe],
  template: `
    <h2 mat-dialog-title>{{ 'sets.editor.conflict.title' | transloco }}</h2>
    <mat-dialog-content>
      <p>{{ 'sets.editor.conflict.message' | transloco }}</p>
      <table>
        <tr>
          @for (side of sides; track side) {
            <th scope="col">{{ 'sets.editor.conflict.' + side | transloco }}</th>
          }
        </tr>
        @for (collision of listed; track $index) {
          <tr>
            @for (side of sides; track side) {
              @let shown = describe(collision, side);
              <td>
                <strong>{{ shown.heading }}</strong>{{ shown.text }}
              </td>
            }
          </tr>
        }
      </table>
      @if (unlisted > 0) {
        <p>{{ 'sets.editor.conflict.more' | transloco: { count: unlisted } }}</p>
      }
    </mat-dialog-content>
    <mat-dialog-actions align="end">
      <button matButton (click)="keepBoth()">{{ 'sets.editor.conflict.keepBoth' | transloco }}</button>
      <button matButton="tonal" (click)="choose('mine')">{{ 'sets.editor.conflict.keepMine' | transloco }}</button>
      <button matButton="tonal" (click)="choose('theirs')">{{ 'sets.editor.conflict.keepTheirs' | transloco }}</button>
    </mat-dialog-actions>
  `,
  styles: `
    table {
      width: 100%;
      margin: 12px 0;
      border-collapse: collapse;
      table-layout: fixed;
      color: var(--mat-sys-on-surface);
    }
    th,
    td {
      padding: 8px 12px;
      border: 1px solid var(--mat-sys-outline-variant);
      text-align: left;
      vertical-align: top;
      overflow-wrap: anywhere;
    }
    th {
      background: var(--mat-sys-surface-container);
    }
    strong {
      display: block;
    }
    mat-dialog-actions {
      row-gap: 8px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ConflictDialog {
  private readonly store = inject(Store);
  private readonly transloco = inject(TranslocoService);
  private readonly conflict = inject<Conflict>(MAT_DIALOG_DATA);

  protected readonly sides = ['mine', 'theirs'] as const;
  protected readonly listed = this.conflict.collisions.slice(0, MAX_LISTED);
  protected readonly unlisted = this.conflict.collisions.length - this.listed.length;

  protected describe(collision: Collision, side: Side): { heading: string; text: string } {
    const say = (key: string, values = {}) => this.transloco.translate(key, values);
    if (collision.kind === 'row') {
      const row = collision[side];
      if (!row) return { heading: '', text: say('sets.editor.conflict.rowDeleted') };
      return { heading: textOf(row, 'word'), text: row.prompt };
    }
    const { title, language, grade, subject } = collision[side];
    switch (collision.field) {
      case 'title':
        return { heading: say('sets.editor.name'), text: title };
      case 'language':
        return { heading: say('sets.wordLanguage'), text: say(`languages.${language}`) };
      case 'grade':
        return { heading: say('sets.grade'), text: say(grade ? 'common.grade' : 'sets.notSet', { grade }) };
      case 'subject':
        return { heading: say('sets.subject'), text: say(subject ? `subjects.${subject}` : 'sets.notSet') };
    }
  }

  protected choose(winner: Side): void {
    this.store.dispatch(EditorPageActions.sideChosen({ winner }));
  }

  protected keepBoth(): void {
    const { draft } = merge(this.conflict.changeLists, this.conflict.theirs, 'mine');
    const title = titleWithSuffix(draft.title, this.transloco.translate('sets.copySuffix'));
    this.store.dispatch(EditorPageActions.copyChosen({ title }));
  }
}
