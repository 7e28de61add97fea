import { ChangeDetectionStrategy, Component, computed, inject, input, linkedSignal, untracked } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { FormsModule } from '@angular/forms';
import { MatAutocompleteModule } from '@angular/material/autocomplete';
import { MatButton } from '@angular/material/button';
import { MatCheckbox } from '@angular/material/checkbox';
import { MatInputModule } from '@angular/material/input';
import { MatRadioModule } from '@angular/material/radio';
import { Router } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ApiFailure } from '@teneffus/client';
import { MAX_CLASS_NAME_LENGTH, MAX_TEAM_NAME_LENGTH, type SetSummary } from '@teneffus/contracts';
import { planWords, TURN_ORDERS, WORD_LIMITS } from '@teneffus/games/word';
import { comparisonKey, searchKey } from '@teneffus/questions';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { TEAM_NAMES, TeamEmblem } from '@teneffus/ui/teams';
import { catchError, forkJoin, of, throwError, type Observable } from 'rxjs';
import { Loaded, Submission } from '../../core/remote';
import { SetsApi } from '../../sets/sets-api';
import { minutesAndSeconds } from '../../shared/clock-text';
import { ErrorState } from '../../shared/error-state';
import { FailureNotice } from '../../shared/failure-notice';
import { LoadingState } from '../../shared/loading-state';
import { Notice } from '../../shared/notice';
import { PageHeader } from '../../shared/page-header';
import { GamesApi } from '../games-api';
import { choicesOf, defaultChoices, toRequest, wantedWords, type Choices } from './choices';
import { NumberStepper } from './number-stepper';
import { PlanSummary } from './plan-summary';
import { SetPicker } from './set-picker';

/** What the address names may have been deleted or unshared since. The form then starts without it. */
function unlessGone<Value>(id: string | undefined, get: (id: string) => Observable<Value>): Observable<Value | null> {
  if (!id) return of(null);
  return get(id).pipe(
    catchError((failure: ApiFailure) => (failure.code === 'not-found' ? of(null) : throwError(() => failure))),
  );
}

@Component({
  selector: 'tf-prepare-page',
  imports: [
    ErrorState,
    FailureNotice,
    FormsModule,
    LoadingState,
    MatAutocompleteModule,
    MatButton,
    MatCheckbox,
    MatInputModule,
    MatRadioModule,
    Notice,
    NumberStepper,
    PageHeader,
    PlanSummary,
    SetPicker,
    TeamEmblem,
    TranslocoPipe,
  ],
  templateUrl: './prepare-page.html',
  styleUrl: './prepare-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PreparePage {
  /** The id of the set to start with. */
  readonly set = input<string>();
  /** The id of a game whose class, teams and clocks to start with. */
  readonly like = input<string>();

  private readonly games = inject(GamesApi);
  private readonly sets = inject(SetsApi);
  private readonly router = inject(Router);
  private readonly language = inject(LanguageChoice).current;
  private readonly classNames = toSignal(this.games.classNames(), { initialValue: [] });

  protected readonly limits = { ...WORD_LIMITS, minutesLeft: { min: 5, max: 80 } };
  protected readonly maxLength = { className: MAX_CLASS_NAME_LENGTH, teamName: MAX_TEAM_NAME_LENGTH };
  protected readonly orders = TURN_ORDERS;
  protected readonly asClock = minutesAndSeconds;
  protected readonly submission = new Submission();

  protected readonly start = new Loaded(
    () => ({ setId: this.set(), gameId: this.like() }),
    ({ setId, gameId }) =>
      forkJoin({
        set: unlessGone(setId, (id) => this.sets.get(id)),
        game: unlessGone(gameId, (id) => this.games.get(id)),
      }),
  );
  protected readonly usualNames = computed(() => TEAM_NAMES[this.language()]);
  protected readonly chosenSet = linkedSignal<SetSummary | null>(() => this.start.value()?.set ?? null);
  protected readonly choices = linkedSignal(() => {
    const game = this.start.value()?.game;
    return game ? choicesOf(game) : defaultChoices(untracked(this.usualNames));
  });

  protected readonly wanted = computed(() => wantedWords(this.choices()));
  protected readonly plan = computed(() => {
    const set = this.chosenSet();
    return set && planWords(set.wordLengths, this.choices().teamNames.length, this.wanted());
  });
  protected readonly hasSameNames = computed(() => {
    const { teamNames } = toRequest(this.choices(), '', this.usualNames());
    return new Set(teamNames.map((name) => comparisonKey(name, this.language()))).size < teamNames.length;
  });
  protected readonly knownClasses = computed(() =>
    this.classNames().filter((name) => searchKey(name).startsWith(searchKey(this.choices().className))),
  );

  protected choose(change: Partial<Choices>): void {
    this.choices.update((choices) => ({ ...choices, ...change }));
  }

  protected countTeams(count: number): void {
    const { teamNames } = this.choices();
    this.choose({
      teamNames: this.usualNames()
        .slice(0, count)
        .map((usual, seat) => teamNames[seat] ?? usual),
    });
  }

  protected nameTeam(seat: number, name: string): void {
    this.choose({ teamNames: this.choices().teamNames.map((old, place) => (place === seat ? name : old)) });
  }

  protected prepare(): void {
    const set = this.chosenSet();
    if (!set) return;
    this.submission.send(
      this.games.prepare(toRequest(this.choices(), set.id, this.usualNames())),
      ({ id }) => void this.router.navigate(['/games', id], { replaceUrl: true }),
    );
  }
}
