import type { PupilSettings } from '@teneffus/contracts';
import type { EntityManager } from 'typeorm';
import { naturally, pupilsOf } from '../../classes/pupil-rows';
import { strengthsOf } from '../../games/class-list';
import { shortName } from '../../pupils/short-names';
import { lookAlikeKey } from '../names/look-alike';

export interface ListedPupil {
  id: string;
  /** No more of it than tells her from her classmates. */
  name: string;
  settings: PupilSettings;
  /** For drawing fair teams. It never leaves the server. */
  strength: number;
}

/** The class that a room was opened for, in alphabetical order. Empty for a room with none. */
export class ClassList {
  readonly readAtMs = performance.now();
  /** Whether a fresher one is on its way. */
  isBeingRead = false;
  private readonly byId: Map<string | null, ListedPupil>;
  private readonly byNameKey: Map<string, string>;

  private constructor(readonly pupils: readonly ListedPupil[]) {
    this.byId = new Map(pupils.map((pupil) => [pupil.id, pupil]));
    this.byNameKey = new Map(pupils.map(({ id, name }) => [lookAlikeKey(name), id]));
  }

  static async read(manager: EntityManager, classId: string | null): Promise<ClassList> {
    if (classId === null) return new ClassList([]);
    const rows = await pupilsOf(manager, classId);
    const strengths = await strengthsOf(
      manager,
      rows.map(({ id }) => id),
    );
    const pupils = rows.map((row) => {
      const { id, settings } = row;
      return { id, settings, name: shortName(row, rows), strength: strengths.get(id) ?? 0 };
    });
    return new ClassList(pupils.sort((a, b) => naturally(a.name, b.name)));
  }

  find(pupilId: string | null): ListedPupil | undefined {
    return this.byId.get(pupilId);
  }

  /** The id of the pupil whose name has this `lookAlikeKey`. */
  ownerOf(nameKey: string): string | undefined {
    return this.byNameKey.get(nameKey);
  }
}
