import { ChangeDetectionStrategy, Component, computed, inject, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { WordRules } from '@teneffus/boards/word';
import { estimateMinutes, TURN_ORDERS, WORD_LIMITS } from '@teneffus/games/word';
import { STARTER_SETS } from '@teneffus/games/word/starter';
import { Icon, minutesAndSeconds, Stepper } from '@teneffus/ui';
import { TitleTiles } from '../title-tiles';
import { TopBar } from '../top-bar';
import { GuestChoices } from './guest-choices';

@Component({
  selector: 'tf-guest-setup',
  imports: [Icon, RouterLink, Stepper, TitleTiles, TopBar, TranslocoPipe, WordRules],
  templateUrl: './guest-setup.html',
  styleUrl: './guest-setup.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GuestSetup {
  readonly started = output();

  protected readonly choices = inject(GuestChoices);
  protected readonly orders = TURN_ORDERS;
  protected readonly limits = { ...WORD_LIMITS, minutesLeft: { min: 5, max: 80 } };

  /** A starter set's title is its level, a colon and its theme. */
  protected readonly sets = STARTER_SETS.map((set) => {
    const [level, theme] = set.title.split(': ');
    return { set, level, theme };
  });

  protected readonly gameClock = computed(() => minutesAndSeconds(this.choices.gameSeconds() * 1000));

  protected readonly summary = computed(() => {
    const { wordsPerTeam, nearestLengths } = this.choices.plan();
    const values = { words: wordsPerTeam, minutes: estimateMinutes(wordsPerTeam, this.choices.teamCount()) };
    if (wordsPerTeam < this.choices.wordsPerTeam()) return { key: 'wordSetup.fewerWords', values };
    return { key: nearestLengths ? 'wordSetup.nearestLengths' : 'wordSetup.duration', values };
  });
}
