import { computed, effect, Injectable, signal } from '@angular/core';
import { readStored, writeStored } from '@teneffus/client';
import type { PlaySet } from '@teneffus/questions';
import {
  ARITHMETIC_GRADES,
  PACES,
  SKILL_IDS,
  skillsOfGrade,
  type Pace,
  type SkillId,
} from '@teneffus/questions/arithmetic';

const KEY = 'battle-choices';
const USUAL_GRADE = 3;

/** Where a campaign's questions come from. */
export type Source = 'arithmetic' | 'set';

/** What the player has picked. The grade, the skills and the pace are remembered for next time. */
@Injectable()
export class BattleChoices {
  private readonly stored = (readStored(KEY) ?? {}) as Partial<Record<'grade' | 'pace' | 'picked', unknown>>;
  /** Null for the whole grade. */
  private readonly picked = signal(this.storedSkills());

  readonly source = signal<Source>('arithmetic');
  readonly set = signal<PlaySet | null>(null);
  readonly grade = signal<number>(ARITHMETIC_GRADES.find((grade) => grade === this.stored.grade) ?? USUAL_GRADE);
  readonly pace = signal((Object.keys(PACES) as Pace[]).find((pace) => pace === this.stored.pace) ?? 'usual');
  readonly skills = computed(() => this.picked() ?? skillsOfGrade(this.grade()));
  /** Null when her skills are not exactly a grade's, since her score could not be compared with anybody's. */
  readonly rankedGrade = computed(() =>
    this.skills().join() === skillsOfGrade(this.grade()).join() ? this.grade() : null,
  );

  constructor() {
    effect(() => writeStored(KEY, { grade: this.grade(), pace: this.pace(), picked: this.picked() }));
  }

  chooseGrade(grade: number): void {
    this.grade.set(grade);
    this.picked.set(null);
  }

  /** The last skill stays. */
  toggle(skill: SkillId): void {
    const skills = SKILL_IDS.filter((id) => this.skills().includes(id) !== (id === skill));
    if (skills.length > 0) this.picked.set(skills);
  }

  private storedSkills(): SkillId[] | null {
    const { picked } = this.stored;
    const skills = SKILL_IDS.filter((id) => Array.isArray(picked) && picked.includes(id));
    return skills.length > 0 ? skills : null;
  }
}
