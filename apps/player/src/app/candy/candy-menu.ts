import { ChangeDetectionStrategy, Component, computed, inject, input, output, signal } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Candy } from '@teneffus/boards/match3';
import { MODE_NAMES, MODES, type Mode } from '@teneffus/games/match3';
import { Icon } from '@teneffus/ui';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { LateScore } from '../leaderboard/late-score';
import { ONE_FILE } from '../one-file';
import { TopBar } from '../top-bar';
import { CandyPlayer } from './candy-player';
import { Journey } from './journey';
import { LevelCard } from './level-card';
import { LevelMap } from './level-map';

@Component({
  selector: 'tf-candy-menu',
  imports: [Candy, Icon, LateScore, LevelCard, LevelMap, TopBar, TranslocoPipe],
  templateUrl: './candy-menu.html',
  styleUrl: './candy-menu.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CandyMenu {
  readonly mode = input.required<Mode>();
  readonly modeChosen = output<Mode>();

  protected readonly player = inject(CandyPlayer);
  protected readonly journey = inject(Journey);
  protected readonly showsScores = this.player.isGuest && !inject(ONE_FILE);
  protected readonly modes = MODES;
  protected readonly modeNames = MODE_NAMES;
  protected readonly language = inject(LanguageChoice).current;
  protected readonly shownPlace = signal<number | null>(null);
  protected readonly levels = computed(() => this.journey.pack()?.levels ?? []);
  protected readonly bests = computed(() => this.levels().map((level) => this.player.bestOf(this.mode(), level)));
  /** The first that is not won, or the last. */
  protected readonly nextPlace = computed(() => {
    const place = this.bests().indexOf(undefined);
    return place < 0 ? this.levels().length - 1 : place;
  });
  protected readonly starCount = computed(() => this.bests().reduce((sum, best) => sum + (best?.stars ?? 0), 0));
}
