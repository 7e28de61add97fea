import {
  booleanAttribute,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  signal,
} from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { PictureRef } from '@teneffus/questions';
import { PICTURE_URL } from './picture-url';

@Component({
  selector: 'tf-question-picture',
  imports: [TranslocoPipe],
  template: `
    @if (hasFailed()) {
      <p>{{ picture().alt || ('question.pictureMissing' | transloco) }}</p>
    } @else {
      <img
        #image
        draggable="false"
        [src]="url()"
        [alt]="picture().alt || ('question.picture' | transloco)"
        (load)="ratio.set(image.naturalWidth / image.naturalHeight)"
        (error)="hasFailed.set(true)"
      />
    }
  `,
  styles: `
    :host {
      display: flex;
      align-items: center;
      justify-content: center;
    }
    img {
      max-width: 100%;
      max-height: 100%;
      border-radius: 0.3em;
      // A drawing on a clear ground is black ink, which the dark stage would hide.
      background: #fff;
    }
    :host(.fills) {
      container-type: size;

      img {
        width: min(100cqw, 100cqh * var(--ratio));
      }
    }
    p {
      margin: 0;
      padding: 0.5em;
      border: 0.08em dashed;
      border-radius: 0.4em;
      font-size: max(13px, 0.6em);
      overflow-wrap: anywhere;
    }
  `,
  host: { '[class.fills]': 'fills()', '[style.--ratio]': 'ratio()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class QuestionPicture {
  readonly picture = input.required<PictureRef>();
  /** Whether it grows to the box that it is given. Otherwise it has its own size, or less. */
  readonly fills = input(false, { transform: booleanAttribute });

  private readonly urlOf = inject(PICTURE_URL);

  protected readonly url = computed(() => this.urlOf(this.picture().id));
  protected readonly hasFailed = linkedSignal({ source: this.url, computation: () => false });
  protected readonly ratio = signal(1);
}
