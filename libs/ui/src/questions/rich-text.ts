import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { spansOf } from '@teneffus/questions';
import { Formula } from './formula';

/** A teacher's text, exactly as she typed it, with its maths notation drawn. */
@Component({
  selector: 'tf-rich-text',
  imports: [Formula],
  // prettier-ignore
  template: '@for (span of spans(); track $index) {@if (span.isMaths) {<tf-formula [tex]="span.text" />} @else {<span [textContent]="span.text"></span>}}',
  styles: ':host { overflow-wrap: anywhere } span { white-space: pre-line }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RichText {
  readonly text = input.required<string>();

  protected readonly spans = computed(() => spansOf(this.text()));
}
