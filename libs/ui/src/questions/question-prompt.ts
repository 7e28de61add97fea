import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { QuestionFace } from '@teneffus/questions';
import { hostSize } from '../element-size';
import { QuestionPicture } from './question-picture';
import { RichText } from './rich-text';
import { ShrinkToFit } from './shrink-to-fit';

const SIDE_BY_SIDE_FROM_RATIO = 2;

/** What is asked, at the host's font size or as much smaller as it takes to fit the host's box. */
@Component({
  selector: 'tf-question-prompt',
  imports: [QuestionPicture, RichText],
  hostDirectives: [ShrinkToFit],
  template: `
    <tf-rich-text data-testid="prompt" [class.passage]="isPassage()" [text]="face().prompt" />
    @if (face().picture; as picture) {
      <tf-question-picture fills [picture]="picture" />
    }
  `,
  styles: `
    :host {
      display: flex;
      flex-direction: column;
      gap: 0.4em;
      min-height: 0;
      border-radius: 0.2em;
      overflow: auto;
      outline-color: var(--tf-indigo);
      outline-offset: 0;
    }
    tf-rich-text {
      // Margins centre it, because centring by alignment would put the top of a long text out of reach.
      margin: auto;
      font-size: calc(1em * var(--fit, 1) * var(--tf-text-scale, 1));
      font-weight: 800;
      line-height: 1.3;
      text-align: center;
    }
    .passage {
      font-weight: 700;
      text-align: start;
    }
    tf-question-picture {
      flex: 1 0 calc(4.5em * var(--fit, 1));
    }
    :host(.wide) {
      flex-direction: row;
      gap: 0.8em;

      tf-question-picture {
        flex: 0 0 42%;
        min-height: calc(3em * var(--fit, 1));
      }
    }
  `,
  // A long one is scrolled by keyboard.
  host: { tabindex: '0', '[class.wide]': 'isWide()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class QuestionPrompt {
  readonly face = input.required<Pick<QuestionFace, 'prompt' | 'picture'>>();

  private readonly box = hostSize();

  protected readonly isWide = computed(() => this.box().width > SIDE_BY_SIDE_FROM_RATIO * this.box().height);
  protected readonly isPassage = computed(() => this.face().prompt.length > 220 || this.face().prompt.includes('\n'));
}
