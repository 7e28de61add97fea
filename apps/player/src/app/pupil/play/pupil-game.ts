import { createEnvironmentInjector, Directive, EnvironmentInjector, inject, input } from '@angular/core';
import { computed, linkedSignal, output, type OnInit } from '@angular/core';
import { RemoteRun } from '@teneffus/client/remote';
import type { Screen, Snapshot } from '@teneffus/contracts';
import { provideTexts } from '@teneffus/ui/i18n';

/** What joins any game's board to the remote run. */
@Directive()
export abstract class PupilGame<Shown extends Screen> implements OnInit {
  readonly snapshot = input.required<Snapshot<Shown>>();
  readonly replayed = output();
  readonly left = output();

  protected readonly run = inject(RemoteRun);
  /** From the latest turn that had any, so that a quiet turn right after it cuts no animation short. */
  protected readonly events = linkedSignal<Shown['events'], Shown['events']>({
    source: () => this.snapshot().events,
    computation: (events, previous) => (events.length === 0 && previous ? previous.value : events),
  });
  /** What to tell her before she ends the game in the middle of a test. */
  protected readonly testWarning = computed(() => {
    const { goal } = this.snapshot();
    return goal?.kind === 'answers' && goal.done < goal.count ? 'play.endsTest' : undefined;
  });

  ngOnInit(): void {
    this.run.drawn(this.snapshot().game);
  }
}

/** A game's texts travel in its own bundle, which has no route to provide them. Call it in an injection context. */
export function addTexts(...texts: Parameters<typeof provideTexts>[0][]): void {
  createEnvironmentInjector(texts.map(provideTexts), inject(EnvironmentInjector)).destroy();
}
