import { computed, signal, type WritableSignal } from '@angular/core';
import { ARITHMETIC_GRADES, SKILL_IDS, skillsOfGrade, type SkillId } from '@teneffus/questions/arithmetic';

const USUAL_GRADE = 3;

/** Which sums a player wants: a whole grade's, or skills that she has picked. */
export class SkillChoice {
  /** Null for the whole grade. */
  private readonly picked: WritableSignal<SkillId[] | null>;

  readonly grade: WritableSignal<number>;
  readonly skills = computed(() => this.picked() ?? skillsOfGrade(this.grade()));
  /** Null when her skills are not exactly a grade's, since her score could not be compared with anybody's. */
  readonly rankedGrade = computed(() =>
    this.skills().join() === skillsOfGrade(this.grade()).join() ? this.grade() : null,
  );

  /** `stored` comes out of browser storage, which can hold anything. */
  constructor(stored: unknown, proposedGrade = USUAL_GRADE) {
    const { grade, picked } = (stored ?? {}) as Partial<Record<'grade' | 'picked', unknown>>;
    const skills = SKILL_IDS.filter((id) => Array.isArray(picked) && picked.includes(id));
    this.grade = signal(ARITHMETIC_GRADES.find((each) => each === grade) ?? proposedGrade);
    this.picked = signal(skills.length > 0 ? skills : null);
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

  toStored(): object {
    return { grade: this.grade(), picked: this.picked() };
  }
}
