import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ShowBoardView } from '@teneffus/games/quiz/show';
import { Leaders, LivePodium, LiveWords, type Place } from '@teneffus/ui/live';
import { Owl } from '../../owl';

export interface NamedPlayer {
  name: string;
  team: number | null;
}

/** Nobody sees herself at the foot of a long list. */
const LEADERS_SHOWN = 5;
const STREAK_WORTH_TELLING = 3;
const BEST_PLAYERS_NAMED = 3;

/** The leaders between two questions, and the podium after the last. */
@Component({
  selector: 'tf-show-standings',
  imports: [Leaders, LivePodium, Owl, TranslocoPipe],
  template: `
    @let hasTeams = teams().length > 0;
    @if (view().phase === 'over') {
      <h1 role="status">{{ 'show.board.over' | transloco }}</h1>
      <tf-live-podium [places]="hasTeams ? teams() : places()" [isQuiet]="isQuiet()" />
      @if (hasTeams && bestNames(); as names) {
        <p class="best">{{ 'show.board.bestPlayer' | transloco: { names } }}</p>
      }
    } @else {
      <h1 role="status">{{ 'show.board.leaders' | transloco }}</h1>
      <div class="lists" [class.two]="hasTeams">
        @if (hasTeams) {
          <section>
            <h2>{{ 'show.board.teams' | transloco }}</h2>
            <tf-leaders [places]="teams()" [class.many]="teams().length > 4" />
          </section>
        }
        <section>
          @if (hasTeams) {
            <h2>{{ 'show.board.players' | transloco }}</h2>
          }
          <tf-leaders [places]="leaders()" />
        </section>
      </div>
      <footer>
        <tf-owl mood="glad" />
        <p>{{ remark().key | transloco: remark() }}</p>
      </footer>
    }
  `,
  styleUrl: './show-standings.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShowStandings {
  readonly view = input.required<ShowBoardView>();
  /** By seat. */
  readonly players = input.required<readonly NamedPlayer[]>();
  /** For a second screen in the room, which leaves the fanfare to the board. */
  readonly isQuiet = input(false);

  private readonly words = inject(LiveWords);

  protected readonly places = computed(() =>
    this.view().leaders.map(({ seat, score, rank, points }): Place => {
      const { name = '', team = null } = this.players()[seat] ?? {};
      return { key: seat, name, team, score, rank, gain: points };
    }),
  );
  protected readonly leaders = computed(() => this.places().slice(0, LEADERS_SHOWN));
  protected readonly teams = computed(() =>
    this.view().teams.map(({ team, score, rank, points }): Place => {
      return { key: team, name: this.words.teamName(team), team, score, rank, gain: points };
    }),
  );

  /** Empty when too many share the top score to name them. */
  protected readonly bestNames = computed(() => {
    const best = this.places().filter(({ rank, score }) => rank === 1 && score > 0);
    return best.length > BEST_PLAYERS_NAMED ? '' : best.map(({ name }) => name).join(', ');
  });

  /** A streak is told when one player alone has the longest. */
  protected readonly remark = computed(() => {
    const { leaders, question } = this.view();
    const [first, second] = [...leaders].sort((a, b) => b.streak - a.streak);
    if (first && first.streak >= STREAK_WORTH_TELLING && first.streak > (second?.streak ?? 0)) {
      return { key: 'show.board.streak', name: this.players()[first.seat]?.name, count: first.streak };
    }
    const count = question ? question.count - question.number : 0;
    return { key: count === 1 ? 'show.board.oneToGo' : 'show.board.toGo', count };
  });
}
