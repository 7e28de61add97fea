import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { DetailOf } from '@teneffus/contracts';
import { minutesAndSeconds } from '../../shared/clock-text';
import { Standings } from '../detail/standings';
import { isOpen } from '../status-tag';
import { AnswerKey } from './answer-key';
import { PlayedWords } from './played-words';

@Component({
  selector: 'tf-word-detail',
  imports: [AnswerKey, PlayedWords, Standings, TranslocoPipe],
  template: `
    @if (game().result.words.length > 0) {
      <tf-standings [game]="game()" [class.tf-screen-only]="isOpen()">
        <ng-template let-place>
          @if (game().result.standings[place]; as team) {
            {{ 'games.result.right' | transloco: { right: team.wordsRight, played: team.wordsPlayed } }} ·
            {{ 'games.result.letters' | transloco: { count: team.lettersOpened } }} ·
            {{ 'games.result.timeLeft' | transloco: { time: asClock(team.timeLeftMs) } }}
          }
        </ng-template>
      </tf-standings>
      <tf-played-words [game]="game()" [class.tf-screen-only]="isOpen()" />
    }
    @if (isOpen()) {
      <tf-answer-key [game]="game()" />
    }
  `,
  styles: ':host { display: contents }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WordDetail {
  readonly game = input.required<DetailOf<'word'>>();

  protected readonly isOpen = computed(() => isOpen(this.game()));
  protected readonly asClock = (ms: number) => minutesAndSeconds(Math.ceil(ms / 1000));
}
