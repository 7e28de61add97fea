import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { MatInputModule } from '@angular/material/input';
import { TranslocoPipe } from '@jsverse/transloco';
import { MAX_ALT_LENGTH } from '@teneffus/questions';
import { QuestionPicture } from '@teneffus/ui/questions';
import { Notice } from '../../shared/notice';
import { OpenQuestion } from './open-question';

/** The dialog also takes a picture that is dropped or pasted anywhere on it. */
@Component({
  selector: 'tf-picture-field',
  imports: [MatButton, MatIcon, MatInputModule, Notice, QuestionPicture, TranslocoPipe],
  template: `
    @let picture = open.question().picture;
    @let upload = open.upload();
    @if (picture) {
      <tf-question-picture [picture]="picture" />
      <mat-form-field subscriptSizing="dynamic">
        <mat-label>{{ 'sets.form.picture.alt' | transloco }}</mat-label>
        <input
          #alt
          matInput
          autocomplete="off"
          [attr.maxlength]="maxAltLength"
          [value]="picture.alt"
          (input)="open.change({ picture: { id: picture.id, alt: alt.value } }, 'alt')"
        />
        <mat-hint>{{ 'sets.form.picture.altHint' | transloco }}</mat-hint>
      </mat-form-field>
    }
    <div class="buttons">
      <button #choose matButton (click)="file.click()">
        <mat-icon>add_photo_alternate</mat-icon>
        {{ (picture ? 'sets.form.picture.replace' : 'sets.form.picture.choose') | transloco }}
      </button>
      @if (upload && !upload.failure) {
        <span role="status">{{ 'common.loading' | transloco }}</span>
      } @else if (picture) {
        <button matButton (click)="open.change({ picture: undefined }); choose.focus()">
          {{ 'sets.form.picture.remove' | transloco }}
        </button>
      } @else {
        <span>{{ 'sets.form.picture.orDrop' | transloco }}</span>
      }
    </div>
    @if (upload?.failure; as failure) {
      <tf-notice tone="error">{{ 'errors.' + failure.code | transloco }}</tf-notice>
    }
    <input #file hidden type="file" accept="image/*" (change)="take(file)" />
  `,
  styles: `
    :host,
    .buttons {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 4px 12px;
    }
    :host {
      padding: 8px;
      border: 1px dashed var(--mat-sys-outline);
      border-radius: 12px;
    }
    tf-question-picture {
      width: 96px;
      height: 88px;
    }
    mat-form-field {
      flex: 1 1 200px;
      margin-top: 8px;
    }
    .buttons,
    tf-notice {
      flex: 1 0 80%;
    }
    span {
      color: var(--mat-sys-on-surface-variant);
      font-size: 14px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PictureField {
  protected readonly open = inject(OpenQuestion);
  protected readonly maxAltLength = MAX_ALT_LENGTH;

  protected take(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) void this.open.attach(file);
    // So that choosing the same file again counts as a change.
    input.value = '';
  }
}
