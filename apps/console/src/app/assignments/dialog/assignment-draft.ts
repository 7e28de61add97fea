import { computed, linkedSignal, signal } from '@angular/core';
import { addDays, askableCount, daySchema, MAX_GOAL } from '@teneffus/contracts';
import type { AssignedGame, Assignment, ClassSummary, Goal, QuestionCounts } from '@teneffus/contracts';
import type { QuestionSet, SetSummary } from '@teneffus/contracts';
import { countWordLengths } from '@teneffus/games/word';
import { isComplete } from '@teneffus/questions';
import type { SkillId } from '@teneffus/questions/arithmetic';

/** Such as `{ classId, setId, questionIds, pupilIds }`, or `{ classId, skills }`. */
export type Prefill = Partial<Omit<Assignment, 'id' | 'isOpen' | 'daysLeft'>>;

export interface DraftContext {
  today: string;
  classes: ClassSummary[];
  /** The prefilled one. */
  set: QuestionSet | null;
}

export type Gap = 'set' | 'questions' | 'skills' | 'count' | 'class' | 'pupils' | 'days' | 'past' | 'backwards';

const USUAL_COUNT = { quiz: 20, battle: 20, word: 10, candy: 6 };
/** So that practice on a few missed questions does not go round and round. */
const MOST_ROUNDS = 2;

/** What the dialog holds. A field that she has not touched follows the others. */
export class AssignmentDraft {
  readonly game = signal<AssignedGame>('quiz');
  readonly set = signal<SetSummary | null>(null);
  /** Of the prefilled set, for as long as that is the chosen one. */
  readonly questionIds = signal<string[] | null>(null);
  readonly skills = signal<SkillId[]>([]);
  readonly prefersSkills = signal(true);
  readonly isTest = signal(false);
  readonly adapts = linkedSignal(() => !this.isTest());
  readonly typedCount = signal<string | null>(null);
  readonly typedTitle = signal<string | null>(null);
  readonly classIds = signal<string[]>([]);
  readonly pupilIds = signal<string[] | null>(null);
  readonly opensOn = signal('');
  readonly dueOn = signal('');

  readonly source = computed(() => {
    if (this.game() === 'candy') return null;
    return this.game() === 'battle' && this.prefersSkills() ? 'skills' : 'set';
  });

  /** Null unless the questions come from a known set. */
  readonly askable = computed(() => {
    const counts = this.source() === 'set' && this.counts();
    return counts ? askableCount(this.game(), counts) : null;
  });

  readonly maxCount = computed(() => Math.min(MAX_GOAL, (this.isTest() && this.askable()) || MAX_GOAL));

  readonly goal = computed((): Goal => {
    const usual = Math.min(USUAL_COUNT[this.game()], (this.askable() || MAX_GOAL) * (this.isTest() ? 1 : MOST_ROUNDS));
    const kind = this.isTest() ? 'answers' : 'right';
    return { kind: this.game() === 'candy' ? 'stars' : kind, count: Number(this.typedCount() ?? usual) };
  });

  readonly hasSoundCount = computed(() => {
    const { count } = this.goal();
    return Number.isInteger(count) && count >= 1 && count <= this.maxCount();
  });

  /** The first thing that keeps it from being saved. */
  readonly gap = computed((): Gap | null => {
    if (!this.isEdit && this.source() === 'set' && !this.set()) return 'set';
    if (this.askable() === 0) return 'questions';
    if (this.source() === 'skills' && this.skills().length === 0) return 'skills';
    if (!this.hasSoundCount()) return 'count';
    if (this.classIds().length === 0) return 'class';
    if (this.pupilIds()?.length === 0) return 'pupils';
    const [opensOn, dueOn] = [this.opensOn(), this.dueOn()];
    if (!isDay(opensOn) || !isDay(dueOn)) return 'days';
    if (dueOn < this.context.today && dueOn !== this.prefill.dueOn) return 'past';
    return dueOn < opensOn ? 'backwards' : null;
  });

  constructor(
    readonly context: DraftContext,
    private readonly prefill: Prefill,
    readonly isEdit: boolean,
  ) {
    const { today, classes, set } = context;
    const { skills = [], goal } = prefill;
    this.game.set(prefill.game ?? (skills.length > 0 ? 'battle' : 'quiz'));
    this.set.set(set);
    this.questionIds.set((set && prefill.questionIds) ?? null);
    this.skills.set(skills);
    this.prefersSkills.set(skills.length > 0 || !(set || prefill.game === 'battle'));
    this.isTest.set(goal?.kind === 'answers');
    this.adapts.set(prefill.adapts ?? !this.isTest());
    this.typedCount.set(goal ? String(goal.count) : null);
    this.typedTitle.set(prefill.title ?? null);
    this.classIds.set(classes.map(({ id }) => id).filter((id) => id === prefill.classId || classes.length === 1));
    this.pupilIds.set(prefill.pupilIds ?? null);
    this.opensOn.set(prefill.opensOn ?? today);
    this.dueOn.set(prefill.dueOn ?? addDays(today, 7));
  }

  chooseGame(game: AssignedGame): void {
    // Twenty answers are not twenty stars.
    if (game === 'candy' || this.game() === 'candy') this.typedCount.set(null);
    if (game === 'candy') this.isTest.set(false);
    this.game.set(game);
  }

  chooseSet(set: SetSummary | null): void {
    if (set?.id !== this.set()?.id) this.questionIds.set(null);
    this.set.set(set);
    this.prefersSkills.set(false);
  }

  chooseClasses(ids: string[]): void {
    this.classIds.set(ids);
    this.pupilIds.set(null);
  }

  work() {
    const fromSet = this.source() === 'set';
    return {
      game: this.game(),
      setId: (fromSet && this.set()?.id) || null,
      questionIds: fromSet ? this.questionIds() : null,
      skills: this.source() === 'skills' ? this.skills() : [],
      goal: this.goal(),
    };
  }

  terms() {
    return { adapts: this.adapts(), pupilIds: this.pupilIds(), opensOn: this.opensOn(), dueOn: this.dueOn() };
  }

  private counts(): QuestionCounts | null {
    const [ids, { set }] = [this.questionIds(), this.context];
    if (!ids || !set) return this.set();
    const chosen = set.questions.filter((question) => ids.includes(question.id) && isComplete(question));
    return { questionCount: chosen.length, wordLengths: countWordLengths(chosen, set.language) };
  }
}

export const isDay = (text: string) => daySchema.safeParse(text).success;
