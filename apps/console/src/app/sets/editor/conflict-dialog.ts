import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule } from '@angular/material/dialog';
import { TranslocoPipe, TranslocoService } from '@jsverse/transloco';
import { Store } from '@ngrx/store';
import type { Question } from '@teneffus/questions';
import { QuestionPicture } from '@teneffus/ui/questions';
import { answersInWords } from '../draft/answers';
import { EditorPageActions } from '../draft/editor.actions';
import type { Conflict } from '../draft/editor.state';
import { merge, type Collision, type Side } from '../draft/merge';
import { titleWithSuffix } from '../titles';

const MAX_LISTED = 20;

/** Shows what two tabs both changed, side by side. The editor closes it once she has chosen. */
@Component({
  selector: 'tf-conflict-dialog',
  imports: [MatButton, MatDialogModule, QuestionPicture, TranslocoPipe],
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
                <strong>{{ shown.heading }}</strong><span>{{ shown.text }}</span>
                @if (collision.kind === 'row' && collision[side]?.picture; as picture) {
                  <tf-question-picture [picture]="picture" />
                }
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
    span {
      white-space: pre-line;
    }
    tf-question-picture {
      height: 80px;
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
      return { heading: answersInWords(row, this.conflict.theirs.language).join('; '), text: this.linesOf(row) };
    }
    const { title, language, grade, subject } = collision[side];
    switch (collision.field) {
      case 'title':
        return { heading: say('sets.editor.name'), text: title };
      case 'language':
        return { heading: say('sets.language'), text: say(`languages.${language}`) };
      case 'grade':
        return { heading: say('sets.grade'), text: say(grade ? 'common.grade' : 'sets.notSet', { grade }) };
      case 'subject':
        return { heading: say('sets.subject'), text: say(subject ? `subjects.${subject}` : 'sets.notSet') };
      case 'forgivesLetters':
      case 'forgivesSlip':
        return {
          heading: say(`sets.editor.judging.${collision.field}`),
          text: say(collision[side][collision.field] ? 'sets.editor.judging.on' : 'sets.editor.judging.off'),
        };
    }
  }

  /** All that could differ, so that the two sides never look alike. */
  private linesOf({
    type,
    prompt,
    choices,
    keepOrder,
    tolerance,
    picture,
    explanation,
    tags,
    seconds,
  }: Question): string {
    const say = (key: string, values = {}) => this.transloco.translate(key, values);
    const labelled = (name: string, value?: string) => value && `${say(`sets.form.${name}`)}: ${value}`;
    const lines = [
      prompt,
      type !== 'text' && labelled('type', say(`bank.types.${type}`)),
      labelled('choices', choices?.join('; ')),
      keepOrder !== undefined && say(keepOrder ? 'sets.form.order.kept' : 'sets.form.order.shuffled'),
      labelled('tolerance', tolerance),
      labelled('explanation', explanation),
      labelled('tags', tags?.join(', ')),
      seconds && labelled('timeLimit', say('sets.seconds', { count: seconds })),
      labelled('picture.alt', picture?.alt),
    ];
    return lines.filter(Boolean).join('\n');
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
