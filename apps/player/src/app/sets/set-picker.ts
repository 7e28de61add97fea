import { ChangeDetectionStrategy, Component, computed, inject, input, output, signal } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { PracticeSets } from '@teneffus/client/saving';
import type { StarterSummary } from '@teneffus/contracts';
import { suitsWordGame } from '@teneffus/games/word';
import { cardMisfit, SUBJECTS, type PlaySet, type QuestionContent, type Subject } from '@teneffus/questions';
import { Icon } from '@teneffus/ui';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { CodeEntry } from '../home/code-entry';

interface Needs {
  count: 'questionCount' | 'wordCount' | 'cardCount';
  suits(question: QuestionContent): boolean;
}

const ANY: Needs = { count: 'questionCount', suits: () => true };
const NEEDS = {
  quiz: ANY,
  battle: ANY,
  word: { count: 'wordCount', suits: suitsWordGame },
  cards: { count: 'cardCount', suits: (question) => cardMisfit(question) === null },
} satisfies Record<string, Needs>;

/** A starter set with fewer makes a poor game. */
const FEWEST_OFFERED = 5;
/** A set that names no grade is not written for the youngest. */
const ADULT_GRADE = 12;

const EMBLEMS: Record<Subject, string> = {
  ...{ general: '💡', turkish: '📖', maths: '🧮', science: '🔬' },
  ...{ social: '🌍', english: '💬', arts: '🎨', other: '🧩' },
};

/** Offers the starter sets, the set last played, and a teacher's by its code. Its route provides `SET_TEXTS`. */
@Component({
  selector: 'tf-set-picker',
  imports: [CodeEntry, Icon, TranslocoPipe],
  templateUrl: './set-picker.html',
  styleUrl: './set-picker.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetPicker {
  /** `cards` is the quiz on the board. */
  readonly game = input.required<keyof typeof NEEDS>();
  readonly picked = output<PlaySet>();
  /** For a signed-in pupil, whose device is given no set: only starter sets are offered, and `named` gives the id. */
  readonly onlyNames = input(false);
  readonly named = output<string>();
  /** Her year, where it is known. */
  readonly grade = input<number>();

  private readonly sets = inject(PracticeSets);
  private readonly language = inject(LanguageChoice).current;
  private readonly starters = signal<StarterSummary[] | null>(null);

  protected readonly emblems = EMBLEMS;
  protected readonly needs = computed((): Needs => NEEDS[this.game()]);
  protected readonly subject = signal<Subject | null>(null);
  protected readonly isEnteringCode = signal(false);
  protected readonly isBusy = signal(false);
  protected readonly hasFailed = signal(false);
  protected readonly unsuited = signal<string | null>(null);

  protected readonly latest = computed(() => {
    const set = this.sets.chosen();
    return !this.onlyNames() && set?.questions.some((question) => this.needs().suits(question)) ? set : null;
  });

  /** Her own language and her year first, then the kind of set that was written for this game, and then by grade. */
  private readonly offered = computed(() => {
    const isWordList = ({ wordCount, questionCount }: StarterSummary) => wordCount === questionCount;
    const isHers = ({ language, subject }: StarterSummary) =>
      this.language() === 'tr' ? language === 'tr' || subject === 'english' : language === 'en';
    const year = this.grade();
    const yearsAway = ({ grade }: StarterSummary) => (year ? Math.abs((grade ?? ADULT_GRADE) - year) : 0);
    const isForGame = (set: StarterSummary) => isWordList(set) === (this.game() === 'word');
    return (this.starters() ?? [])
      .filter((set) => set[this.needs().count] >= FEWEST_OFFERED)
      .sort(
        (a, b) =>
          Number(isHers(b)) - Number(isHers(a)) ||
          yearsAway(a) - yearsAway(b) ||
          Number(isForGame(b)) - Number(isForGame(a)) ||
          (a.grade ?? 0) - (b.grade ?? 0),
      );
  });
  protected readonly subjects = computed(() =>
    SUBJECTS.filter((one) => this.offered().some(({ subject }) => subject === one)),
  );
  protected readonly shown = computed(() =>
    this.offered().filter(({ subject }) => subject === (this.subject() ?? subject)),
  );
  protected readonly isLoading = computed(() => this.starters() === null && !this.hasFailed());

  constructor() {
    void this.load();
  }

  protected async load(): Promise<void> {
    this.hasFailed.set(false);
    const reply = await this.sets.starters();
    if (reply.ok) this.starters.set(reply.body.items);
    else this.hasFailed.set(true);
  }

  protected async pickStarter(id: string): Promise<void> {
    if (this.onlyNames()) this.named.emit(id);
    if (this.onlyNames() || this.isBusy()) return;
    this.isBusy.set(true);
    const reply = await this.sets.starter(id);
    this.isBusy.set(false);
    this.hasFailed.set(!reply.ok);
    if (!reply.ok) return;
    this.sets.choose(reply.body);
    this.pickLatest();
  }

  protected pickLatest(): void {
    const set = this.latest();
    this.isEnteringCode.set(false);
    this.unsuited.set(set ? null : (this.sets.chosen()?.title ?? null));
    if (set) this.picked.emit(set);
  }
}
