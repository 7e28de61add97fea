import { ChangeDetectionStrategy, Component, effect, input, signal } from '@angular/core';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';

/** A picture that is still only in her file. */
@Component({
  selector: 'tf-file-picture',
  imports: [MatIcon, TranslocoPipe],
  template: `
    @if (isBroken() || !blob()) {
      <span class="tf-tag tf-tone-warning"
        ><mat-icon>hide_image</mat-icon>{{ 'import.brokenPicture' | transloco }}</span
      >
    } @else if (url(); as url) {
      <img
        loading="lazy"
        decoding="async"
        [src]="url"
        [alt]="alt() || ('question.picture' | transloco)"
        (error)="isBroken.set(true)"
      />
    }
  `,
  styles: 'img { display: block; max-width: min(100%, 240px); max-height: 120px; border-radius: 8px }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FilePicture {
  readonly blob = input.required<Blob | undefined>();
  readonly alt = input.required<string>();

  protected readonly url = signal('');
  protected readonly isBroken = signal(false);

  constructor() {
    // The content security policy allows a picture from a `data:` address, and none from a `blob:` one.
    effect((onCleanup) => {
      const blob = this.blob();
      this.isBroken.set(false);
      if (!blob) return;
      const reader = new FileReader();
      reader.onload = () => this.url.set(reader.result as string);
      reader.readAsDataURL(blob);
      onCleanup(() => reader.abort());
    });
  }
}
