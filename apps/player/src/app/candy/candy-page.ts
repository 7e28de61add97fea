import { ChangeDetectionStrategy, Component, computed, DestroyRef, inject, signal } from '@angular/core';
import { ActivatedRoute, Router } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { CandyBoard, CandyEnding } from '@teneffus/boards/match3';
import { LocalRun } from '@teneffus/client/run';
import { MODES, type Match3Types, type Mode } from '@teneffus/games/match3';
import { NicknameForm } from '../leaderboard/nickname-form';
import { ONE_FILE } from '../one-file';
import { CandyMenu } from './candy-menu';
import { CandyPlayer } from './candy-player';
import { CandyScores } from './candy-scores';
import { Journey } from './journey';
import { trialIn } from './trial';

const KEY = 'candy-choices';

const asMode = (value: unknown) => MODES.find((mode) => mode === value);

/** Joins the candy board to the run in the store. With no run, it shows the map. */
@Component({
  selector: 'tf-candy-page',
  imports: [CandyBoard, CandyEnding, CandyMenu, CandyScores, NicknameForm, TranslocoPipe],
  providers: [Journey],
  template: `
    @let view = run.view();
    @let attempt = journey.attempt();
    @if (view && attempt) {
      <tf-candy-board
        role="main"
        [view]="view"
        [events]="run.events()"
        [mode]="attempt.mode"
        [seed]="attempt.seed"
        [place]="attempt.place"
        (intended)="run.send($event)"
        (restarted)="journey.restart()"
        (left)="journey.leave()"
      >
        @if (view.outcome) {
          <tf-candy-ending
            [view]="view"
            [hasNext]="journey.hasNext()"
            (continued)="journey.next()"
            (restarted)="journey.restart()"
            (left)="journey.leave()"
          >
            @if (view.outcome === 'won' && !player.isGuest) {
              <ng-content select="[besideWin]" />
            } @else if (view.outcome === 'won' && attempt.place !== null && hasServer) {
              <aside>
                @if (attempt.ticket) {
                  <tf-nickname-form
                    [ranking]="journey.ranking()"
                    [score]="view.tally.score"
                    [suggested]="nickname()"
                    (named)="rank($event)"
                  />
                } @else {
                  <p>{{ 'candyMap.unranked' | transloco }}</p>
                }
                <tf-candy-scores
                  [levelId]="view.level.id"
                  [mode]="attempt.mode"
                  [version]="attempt.version"
                  [own]="ownEntry()"
                />
              </aside>
            }
          </tf-candy-ending>
        }
      </tf-candy-board>
    } @else {
      <tf-candy-menu [mode]="mode()" (modeChosen)="choose($event)"><ng-content /></tf-candy-menu>
    }
  `,
  styles: 'aside { display: grid; align-content: start; gap: 0.6rem; font-size: max(14px, 1.4rem) }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CandyPage {
  protected readonly player = inject(CandyPlayer);
  private readonly router = inject(Router);
  private readonly address = inject(ActivatedRoute).snapshot;
  private readonly linkedMode = asMode(this.address.queryParamMap.get('mode'));
  private readonly stored = (this.player.recall(KEY) ?? {}) as Partial<Record<'mode' | 'nickname', unknown>>;

  protected readonly run = inject<LocalRun<Match3Types>>(LocalRun);
  protected readonly hasServer = !inject(ONE_FILE);
  protected readonly journey = inject(Journey);
  protected readonly mode = signal(this.linkedMode ?? asMode(this.stored.mode) ?? 'classic');
  protected readonly nickname = signal(typeof this.stored.nickname === 'string' ? this.stored.nickname : '');
  protected readonly ownEntry = computed(() => {
    const ranking = this.journey.ranking();
    return ranking?.status === 'ranked' ? ranking.entry : undefined;
  });

  constructor() {
    const trial = this.player.isGuest && trialIn(this.address.fragment);
    if (trial) this.journey.beginTrial(trial, this.linkedMode ?? 'classic');
    else this.journey.restore(this.linkedMode);
    inject(DestroyRef).onDestroy(() => this.run.suspend());
  }

  /** The address follows, so a teacher can hand it to her class. */
  protected choose(mode: Mode): void {
    this.mode.set(mode);
    this.remember();
    void this.router.navigate([], { queryParams: { mode }, queryParamsHandling: 'merge', replaceUrl: true });
  }

  protected rank(nickname: string): void {
    this.nickname.set(nickname);
    this.remember();
    this.journey.rank(nickname);
  }

  private remember(): void {
    this.player.remember(KEY, { mode: this.mode(), nickname: this.nickname() });
  }
}
