import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { TOP_STREAK, type RevealedKey } from '@teneffus/games/quiz';
import type { Outcome, ShowPlayerView, Verdict } from '@teneffus/games/quiz/show';
import type { QuestionType } from '@teneffus/questions';
import { Confetti, Icon, type IconName } from '@teneffus/ui';
import { isPlaceTold, LiveWords, TeamBadge } from '@teneffus/ui/live';
import { AnswerText, RichText } from '@teneffus/ui/questions';
import { KeyText } from '../key-text';

const ICONS: Record<Verdict, IconName> = { right: 'check', wrong: 'cross', missed: 'clock', excused: 'skip' };

/** What a question earned her, where that leaves her, and what there was to learn. */
@Component({
  selector: 'tf-own-verdict',
  imports: [AnswerText, Confetti, Icon, KeyText, RichText, TeamBadge, TranslocoPipe],
  template: `
    @let tally = view().tally;
    @let isRight = outcome().verdict === 'right';
    <div class="verdict">
      <span class="mark" [class]="outcome().verdict"><tf-icon [name]="icon()" /></span>
      <h2>{{ heading() | transloco }}</h2>
      @if (isRight) {
        <p class="points" data-testid="earned">+{{ words.number(outcome().points) }}</p>
      }
      <div class="chips">
        @if (isRight && tally.streak > 1) {
          <p class="streak"><tf-icon name="star" />{{ 'show.pupil.inARow' | transloco: { count: tally.streak } }}</p>
        }
        <!-- With no points yet, a place says nothing. -->
        @if (tally.rank !== null && tally.score > 0 && isPlaceTold(tally.rank, view().rankedCount)) {
          <p data-testid="own-place">
            <tf-icon [name]="tally.rank === 1 ? 'crown' : 'flag'" />
            {{ 'show.pupil.place' | transloco: { place: words.ordinal(tally.rank) } }}
          </p>
        }
        @if (view().team; as team) {
          <p>
            <tf-team-badge [team]="team.team" />
            {{ 'show.pupil.teamPlace' | transloco: { place: words.ordinal(team.rank) } }}
          </p>
        }
      </div>
    </div>
    @if (!isRight || key().explanation) {
      <section>
        @if (!isRight) {
          @if (view().given; as given) {
            <p class="given">
              <small>{{ 'show.pupil.yourAnswer' | transloco }}</small>
              <tf-answer-text [type]="type()" [answers]="[given]" [language]="view().language" />
            </p>
          }
          <p class="key">
            <small>{{ 'show.rightAnswer' | transloco }}</small>
            <tf-key-text [type]="type()" [key]="key()" [language]="view().language" />
          </p>
        }
        @if (key().explanation; as explanation) {
          <p data-testid="explanation"><tf-rich-text [lang]="view().language" [text]="explanation" /></p>
        }
      </section>
    }
    @if (isRight) {
      <tf-confetti [count]="24" [seconds]="2" />
    }
  `,
  styleUrl: './own-verdict.scss',
  host: { 'data-testid': 'verdict', '[attr.data-verdict]': 'outcome().verdict' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OwnVerdict {
  readonly view = input.required<ShowPlayerView>();
  readonly type = input.required<QuestionType>();
  readonly outcome = input.required<Outcome>();
  readonly key = input.required<RevealedKey>();

  protected readonly words = inject(LiveWords);
  protected readonly isPlaceTold = isPlaceTold;
  protected readonly icon = computed(() => ICONS[this.outcome().verdict]);
  protected readonly heading = computed(() => {
    const { verdict } = this.outcome();
    if (verdict !== 'right') return `show.pupil.${verdict}`;
    return `show.pupil.praise.${Math.min(this.view().tally.streak, TOP_STREAK)}`;
  });
}
