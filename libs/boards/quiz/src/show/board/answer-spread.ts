import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { RevealedKey } from '@teneffus/games/quiz';
import type { Spread } from '@teneffus/games/quiz/show';
import { writeKey, type Language, type QuestionFace } from '@teneffus/questions';
import { Icon } from '@teneffus/ui';
import { LiveWords } from '@teneffus/ui/live';
import { ChoiceBadge } from '@teneffus/ui/questions';
import { Owl } from '../../owl';

interface Bar {
  count: number;
  isRight: boolean;
  /** A choice's. */
  place?: number;
  /** What pupils typed. It is never read as maths. */
  typed?: string;
  /** The key of a text. */
  label?: string;
}

/** How the class answered: a bar for each choice, or for each of the commonest typed answers. */
@Component({
  selector: 'tf-answer-spread',
  imports: [ChoiceBadge, Icon, Owl, TranslocoPipe],
  template: `
    <h2 role="status">{{ headline() | transloco: { count: words.number(spread().right) } }}</h2>
    <ol [attr.aria-label]="'show.board.spread' | transloco" [class.many]="bars().length > 5">
      @for (bar of bars(); track $index) {
        <li data-testid="spread-bar" [attr.data-count]="bar.count" [class.right]="bar.isRight">
          @if (bar.place !== undefined) {
            <tf-choice-badge [place]="bar.place" />
          }
          <div>
            <i [style.transform]="'scaleX(' + bar.count / longest() + ')'"></i>
            @if (bar.isRight) {
              <span class="mark" role="img" [attr.aria-label]="'question.isRight' | transloco">
                <tf-icon name="check" />
              </span>
            } @else if (bar.typed) {
              <span class="mark wrong" role="img" [attr.aria-label]="'question.isWrong' | transloco">
                <tf-icon name="cross" />
              </span>
            }
            <span class="text" [class]="sizeOf(bar.typed)">
              {{ bar.label ? (bar.label | transloco) : bar.typed }}
            </span>
            <b>{{ words.number(bar.count) }}</b>
            <tf-icon class="people" name="people" />
          </div>
        </li>
      }
    </ol>
    @if (spread().missed; as count) {
      <p><tf-icon name="clock" />{{ 'show.board.missed' | transloco: { count } }}</p>
    }
    @if (bars().length <= 4) {
      <tf-owl [mood]="spread().right > 0 ? 'glad' : 'sorry'" />
    }
  `,
  styleUrl: './answer-spread.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AnswerSpread {
  readonly face = input.required<QuestionFace>();
  readonly key = input.required<RevealedKey>();
  readonly spread = input.required<Spread>();
  /** How many were here and had not answered. */
  readonly silentCount = input.required<number>();
  readonly language = input.required<Language>();

  protected readonly words = inject(LiveWords);

  protected readonly headline = computed(() => {
    const { right, wrong } = this.spread();
    if (right === 0) return wrong === 0 ? 'show.board.noAnswers' : 'show.board.noneKnew';
    return right > 1 && wrong + this.silentCount() === 0 ? 'show.board.allKnew' : 'show.board.knewIt';
  });

  protected readonly bars = computed((): Bar[] => {
    const { choices, type } = this.face();
    const { picks, typed, right, wrong } = this.spread();
    if (choices.length > 0) {
      return choices.map((text, place) => ({
        place,
        count: picks[place] ?? 0,
        isRight: this.key().answers.includes(text),
      }));
    }
    const mistakes = typed.map(({ given, count }) => ({
      ...{ count, isRight: false },
      typed: type === 'number' ? writeKey(given, this.language()) : given,
    }));
    const others = typed.reduce((left, { count }) => left - count, wrong);
    const label = typed.length > 0 ? 'show.board.otherAnswers' : 'show.board.wrongAnswers';
    return [
      { count: right, isRight: true, label: 'show.rightAnswer' },
      ...mistakes,
      ...(others > 0 ? [{ label, count: others, isRight: false }] : []),
    ];
  });
  protected readonly longest = computed(() => Math.max(1, ...this.bars().map(({ count }) => count)));

  protected sizeOf(typed: string | undefined): string {
    if (typed === undefined || typed.length > 9) return (typed?.length ?? 0) > 18 ? 'tiny' : 'small';
    return typed.length > 5 ? 'middling' : '';
  }
}
