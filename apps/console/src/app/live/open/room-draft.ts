import { computed, inject, Injectable, signal } from '@angular/core';
import type { CandyInfo, ClassSummary, SetSummary } from '@teneffus/contracts';
import { ARITHMETIC_GRADES, skillsOfGrade } from '@teneffus/questions/arithmetic';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { advancesAlone, needsSet, requestOf, suitedCount, USUAL_CHOICES, type RoomChoices } from './room-choices';

const USUAL_GRADE = 3;

/** The form for a new room. */
@Injectable()
export class RoomDraft {
  private readonly language = inject(LanguageChoice).current;
  private readonly chosen = signal(USUAL_CHOICES);

  readonly set = signal<SetSummary | null>(null);
  readonly classes = signal<ClassSummary[]>([]);
  readonly levels = signal<CandyInfo['levels']>([]);

  /** Null also when an earlier room's class is archived, or no longer hers. */
  readonly schoolClass = computed(() => this.classes().find(({ id }) => id === this.chosen().classId) ?? null);
  /** How many of the set's questions can be asked. Null with no set, and in a game that uses none. */
  readonly suited = computed(() => {
    const set = this.set();
    return set && needsSet(this.chosen()) ? suitedCount(this.chosen().mode, set) : null;
  });

  /** What she has chosen, within what there is. */
  readonly choices = computed((): RoomChoices => {
    const chosen = this.chosen();
    const most = Math.max(1, this.suited() ?? Infinity);
    return {
      ...chosen,
      classId: this.schoolClass()?.id ?? null,
      advancesAlone: advancesAlone(chosen),
      questionCount: Math.min(chosen.questionCount, most),
      wordCount: Math.min(chosen.wordCount, most),
      skills: chosen.skills ?? skillsOfGrade(gradeOf(this.schoolClass())),
      levelId: (this.levels().find(({ id }) => id === chosen.levelId) ?? this.levels()[0])?.id ?? null,
    };
  });

  readonly request = computed(() =>
    this.suited() === 0 ? null : requestOf(this.choices(), this.set()?.id ?? null, this.language()),
  );

  choose(change: Partial<RoomChoices>): void {
    this.chosen.update((chosen) => ({ ...chosen, ...change }));
  }
}

/** From the number in its name, as in 5/A. */
function gradeOf(schoolClass: ClassSummary | null): number {
  const grade = parseInt(schoolClass?.name ?? '', 10) || USUAL_GRADE;
  return Math.min(Math.max(grade, Math.min(...ARITHMETIC_GRADES)), Math.max(...ARITHMETIC_GRADES));
}
