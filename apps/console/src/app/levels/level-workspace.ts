import { computed, Injectable } from '@angular/core';
import type { LevelsWorkspace } from '@teneffus/contracts';
import { rulesKey, type Level, type LevelPack } from '@teneffus/games/match3';
import type { Observable } from 'rxjs';
import { ContentWorkspace } from '../publishing/content-workspace';

/** A new level gets its id as it is saved, since another admin may be adding one too. */
export const NO_ID_YET = 0;

/** Of a level in the draft, against the published one. `rules` starts a new leaderboard, and `looks` does not. */
export type LevelChange = 'added' | 'rules' | 'looks';

export function changeBetween(before: Level | undefined, after: Level): LevelChange | null {
  const looksOf = ({ name, stars }: Level) => JSON.stringify([name.tr, name.en, stars]);
  if (!before) return 'added';
  if (rulesKey(before) !== rulesKey(after)) return 'rules';
  return looksOf(before) === looksOf(after) ? null : 'looks';
}

@Injectable()
export class LevelWorkspace extends ContentWorkspace<LevelPack, LevelsWorkspace> {
  readonly levels = computed(() => this.content()?.levels ?? []);
  readonly published = computed(() => this.loaded.value()?.published.levels ?? []);

  constructor() {
    super('level-pack');
  }

  changeOf(level: Level): LevelChange | null {
    return changeBetween(
      this.published().find(({ id }) => id === level.id),
      level,
    );
  }

  editLevels(change: (levels: Level[]) => Level[]): Observable<void> {
    return this.edit(({ levels }) => ({ levels: change([...levels]) }));
  }

  add(added: readonly Level[]): Observable<void> {
    return this.editLevels((levels) => {
      const firstId = Math.max(this.loaded.value()?.highestId ?? 0, ...levels.map(({ id }) => id)) + 1;
      return [...levels, ...added.map((level, place) => ({ ...level, id: firstId + place }))];
    });
  }

  /** In the place of the level with its id, or else last. */
  save(level: Level): Observable<void> {
    if (level.id === NO_ID_YET) return this.add([level]);
    return this.editLevels((levels) =>
      levels.some(({ id }) => id === level.id)
        ? levels.map((old) => (old.id === level.id ? level : old))
        : [...levels, level],
    );
  }
}
