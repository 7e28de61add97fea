import { computed, effect, inject, Injectable, untracked } from '@angular/core';
import type { ClassList } from '@teneffus/contracts';
import { of } from 'rxjs';
import { Loaded } from '../../core/remote';
import { GamesApi } from '../games-api';
import { Preparation } from '../prepare/preparation';
import { Attendance } from './attendance';

/** The chosen class's teams. They are drawn again when who is present changes, until she has moved somebody by hand. */
@Injectable()
export class TeamDraw {
  private readonly api = inject(GamesApi);
  private readonly attendance = inject(Attendance);
  private readonly teamNames = inject(Preparation).teamNames;
  private readonly teamCount = computed(() => this.teamNames().length);
  private isByHand = false;

  readonly isTooFew = computed(
    () => !!this.attendance.pupils() && this.attendance.presentIds().length < this.teamCount(),
  );
  /** Pupils' ids, by team. */
  readonly teams: Loaded<unknown, string[][]> = new Loaded(
    () => [this.attendance.pupils(), this.teamCount()],
    () => {
      this.isByHand = false;
      const [classId, pupilIds] = [this.attendance.chosen()?.id, this.attendance.presentIds()];
      if (!classId || pupilIds.length < this.teamCount()) return of([]);
      const unlike = (this.teams.value() ?? []).filter((team) => team.length > 0);
      return this.api.drawTeams({ classId, pupilIds, unlike, teamCount: this.teamCount() });
    },
  );
  readonly hasEmptyTeam = computed(() => this.teams.value()?.some((team) => team.length === 0) ?? false);

  /** Null until every team has somebody, and everybody who is present has a team. */
  readonly classList = computed((): ClassList | null => {
    const [classId, present, teams] = [this.attendance.chosen()?.id, this.attendance.presentIds(), this.teams.value()];
    if (!classId || teams?.length !== this.teamCount() || this.hasEmptyTeam()) return null;
    const placed = teams.flat();
    return placed.length === present.length && present.every((id) => placed.includes(id)) ? { classId, teams } : null;
  });

  constructor() {
    effect(() => {
      const present = this.attendance.presentIds();
      untracked(() => (this.isByHand ? this.fitTo(present) : this.teams.reload()));
    });
  }

  move(pupilId: string, to: number): void {
    this.isByHand = true;
    const present = this.attendance.presentIds();
    this.teams.value.update((teams) =>
      (teams ?? []).map((team, seat) => present.filter((id) => (id === pupilId ? seat === to : team.includes(id)))),
    );
  }

  /** Whoever has come after all joins the smallest team. */
  private fitTo(present: string[]): void {
    const teams = (this.teams.value() ?? []).map((team) => team.filter((id) => present.includes(id)));
    for (const id of present.filter((id) => !teams.flat().includes(id))) {
      [...teams].sort((a, b) => a.length - b.length)[0]?.push(id);
    }
    this.teams.value.set(teams);
  }
}
