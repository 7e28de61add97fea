import { computed, linkedSignal, type Signal } from '@angular/core';
import type { ClassSummary, ImportRoster, PupilName } from '@teneffus/contracts';
import { className, type RosterItem } from '@teneffus/formats';

/** A file with more classes than this is the whole school's, and most of them are not hers. */
const FEW_CLASSES = 3;

export interface FoundClass {
  /** As the file has it. Empty for pupils with no class. */
  name: string;
  pupils: PupilName[];
  isHers: boolean;
  isTicked: boolean;
}

/** Which of a file's classes she imports, and under what name. Only those leave the browser. */
export class ClassChoice {
  private readonly ticks = linkedSignal<string, ReadonlyMap<string, boolean>>({
    source: computed(() => this.fileName()),
    computation: () => new Map(),
  });

  readonly found = computed((): FoundClass[] => {
    const lists = new Map<string, PupilName[]>();
    for (const { class: name, number, firstName, lastName } of this.items()) {
      lists.set(name, [...(lists.get(name) ?? []), { number, firstName, lastName }]);
    }
    const hers = new Set(this.hers().map(({ name }) => className(name)));
    const open = className(this.openName());
    const suggests = (name: string) => {
      if (open && lists.has(open)) return name === open;
      return lists.size <= FEW_CLASSES || hers.has(name);
    };
    return Array.from(lists, ([name, pupils]) => ({
      ...{ name, pupils, isHers: hers.has(name) },
      isTicked: lists.size === 1 || (this.ticks().get(name) ?? suggests(name)),
    }));
  });

  /** The class that she is asked to name: the file's only one, or that of its pupils who have none. */
  readonly toName = computed(() => {
    const found = this.found();
    return found.length === 1 ? found[0] : found.find(({ name, isTicked }) => name === '' && isTicked);
  });
  private readonly suggestedName = computed(() => (this.toName()?.name ?? '') || this.openName());
  readonly typedName = linkedSignal(() => this.suggestedName());

  readonly classes = computed((): ImportRoster['classes'] =>
    this.found()
      .filter(({ isTicked }) => isTicked)
      .map((found) => ({
        name: found === this.toName() ? className(this.typedName()) : found.name,
        pupils: found.pupils,
      })),
  );

  constructor(
    private readonly items: Signal<readonly RosterItem[]>,
    private readonly fileName: Signal<string>,
    readonly hers: Signal<readonly ClassSummary[]>,
    /** Of the class from whose page she came, or empty. */
    readonly openName: Signal<string>,
  ) {}

  tick(names: readonly string[], isTicked: boolean): void {
    this.ticks.update((ticks) => new Map([...ticks, ...names.map((name) => [name, isTicked] as const)]));
  }
}
