import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { FormsModule } from '@angular/forms';
import { MatAutocompleteModule } from '@angular/material/autocomplete';
import { MatButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { MatInputModule } from '@angular/material/input';
import { TranslocoPipe } from '@jsverse/transloco';
import { MAX_CLASS_NAME_LENGTH, MAX_TEAM_NAME_LENGTH, type Lineup, type PrepareGame } from '@teneffus/contracts';
import { comparisonKey, searchKey } from '@teneffus/questions';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { TeamEmblem } from '@teneffus/ui/teams';
import { FailureNotice } from '../../shared/failure-notice';
import { Notice } from '../../shared/notice';
import { GamesApi } from '../games-api';
import { Attendance } from '../teams/attendance';
import { AttendanceCard } from '../teams/attendance-card';
import { TeamDraw } from '../teams/team-draw';
import { TeamMembers } from '../teams/team-members';
import { NumberStepper } from './number-stepper';
import { Preparation } from './preparation';
import { PrepareSummary } from './prepare-summary';
import { SetPicker } from './set-picker';

/** A game's own part of the request. */
export type OptionsOf<Request> = Request extends Lineup ? Omit<Request, keyof Lineup> : never;

/** The set, the class, the teams and the button. Its content is a game's options, and its `summary` of them. */
@Component({
  selector: 'tf-prepare-frame',
  imports: [
    AttendanceCard,
    FailureNotice,
    FormsModule,
    MatAutocompleteModule,
    MatButton,
    MatIcon,
    MatInputModule,
    Notice,
    NumberStepper,
    PrepareSummary,
    SetPicker,
    TeamEmblem,
    TeamMembers,
    TranslocoPipe,
  ],
  templateUrl: './prepare-frame.html',
  styleUrl: './prepare-frame.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PrepareFrame {
  readonly options = input.required<OptionsOf<PrepareGame>>();
  readonly teamLimits = input.required<{ min: number; max: number }>();
  readonly canPrepare = input.required<boolean>();

  private readonly games = inject(GamesApi);
  private readonly language = inject(LanguageChoice).current;
  private readonly classNames = toSignal(this.games.classNames(), { initialValue: [] });

  protected readonly preparation = inject(Preparation);
  protected readonly maxLength = { className: MAX_CLASS_NAME_LENGTH, teamName: MAX_TEAM_NAME_LENGTH };
  protected readonly attendance = inject(Attendance);
  protected readonly draw = inject(TeamDraw);

  /** A team whose name was cleared gets its seat's usual one back. */
  protected readonly sentNames = computed(() =>
    this.preparation.teamNames().map((name, seat) => name.trim() || (this.preparation.usualNames()[seat] ?? '')),
  );
  protected readonly hasSameNames = computed(
    () => new Set(this.sentNames().map((name) => comparisonKey(name, this.language()))).size < this.sentNames().length,
  );
  protected readonly knownClasses = computed(() =>
    this.classNames().filter((name) => searchKey(name).startsWith(searchKey(this.preparation.className()))),
  );

  protected readonly request = computed((): PrepareGame | null => {
    const [set, classList] = [this.preparation.set(), this.draw.classList()];
    if (!set || !this.canPrepare() || this.hasSameNames() || (this.attendance.chosen() && !classList)) return null;
    const lineup = { setId: set.id, className: this.preparation.className(), teamNames: this.sentNames() };
    return { ...this.options(), ...lineup, ...(classList && { classList }) };
  });

  protected countTeams(count: number): void {
    const usualNames = this.preparation.usualNames().slice(0, count);
    this.preparation.teamNames.update((names) => usualNames.map((usual, seat) => names[seat] ?? usual));
  }

  protected nameTeam(seat: number, name: string): void {
    this.preparation.teamNames.update((names) => names.map((old, place) => (place === seat ? name : old)));
  }
}
