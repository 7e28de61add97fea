import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  viewChildren,
  type ElementRef,
} from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { useTexts } from '../i18n';
import { LiveWords } from './live-words';
import type { Place } from './place';
import { PlaceMark } from './place-mark';
import { RANKING_TEXTS } from './texts';

const SLIDE: KeyframeAnimationOptions = { duration: 600, easing: 'ease-in-out', fill: 'backwards' };
/** Long enough to read the old order before it changes. */
const FIRST_LOOK_MS = 700;

const scoreBefore = ({ score, gain = 0 }: Place) => score - gain;

/** The best few, who slide past each other as their order changes. Its size follows the font's: a row is 2.5 em. */
@Component({
  selector: 'tf-leaders',
  imports: [PlaceMark, TranslocoPipe],
  template: `
    <ol [attr.aria-label]="'ranking.leaders' | transloco">
      @for (place of places(); track place.key) {
        <li #row data-testid="leader" [attr.data-rank]="place.rank" [attr.data-score]="place.score">
          <div class="row" [class]="place.score > 0 ? 'rank-' + place.rank : ''">
            <i [style.transform]="'scaleX(' + place.score / bestScore() + ')'"></i>
            <b>{{ place.rank }}</b>
            <tf-place-mark [place]="place" />
            <span class="name">{{ place.name }}</span>
            @if (place.gain; as gain) {
              <small>{{ gain > 0 ? '+' : '' }}{{ words.number(gain) }}</small>
            }
            <strong>{{ words.number(place.score) }}</strong>
          </div>
        </li>
      }
    </ol>
  `,
  styleUrl: './leaders.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Leaders {
  readonly places = input.required<readonly Place[]>();

  protected readonly words = inject(LiveWords);
  protected readonly bestScore = computed(() => Math.max(1, this.places()[0]?.score ?? 0));

  private readonly rows = viewChildren<ElementRef<HTMLElement>>('row');
  private lastOrder?: number[];

  constructor() {
    useTexts(RANKING_TEXTS);
    afterRenderEffect(() => this.slideRows());
  }

  /** A CSS transition would not do: a row that is moved in the document loses it. */
  private slideRows(): void {
    const places = this.places();
    const before = this.lastOrder ?? [...places].sort((a, b) => scoreBefore(b) - scoreBefore(a)).map(({ key }) => key);
    const delay = this.lastOrder ? 0 : FIRST_LOOK_MS;
    this.lastOrder = places.map(({ key }) => key);
    places.forEach(({ key }, index) => {
      const from = before.includes(key) ? before.indexOf(key) : places.length;
      if (from === index || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
      const transform = [`translateY(${(from - index) * 100}%)`, 'none'];
      this.rows()[index]?.nativeElement.animate({ transform }, { ...SLIDE, delay });
    });
  }
}
