import { ChangeDetectionStrategy, Component, computed, DestroyRef, DOCUMENT, inject, signal } from '@angular/core';
import { Router } from '@angular/router';
import { CombatBoard, Ending, SumPanel } from '@teneffus/boards/combat';
import { SetPanel, SetReview } from '@teneffus/boards/combat/sets';
import { LocalRun } from '@teneffus/client/run';
import { ClassBattleDealer, type ClassBattleTypes } from '@teneffus/games/combat/class';
import { dealtIn, extraKeysOf } from '@teneffus/questions';
import { factOf } from '@teneffus/questions/arithmetic';
import { SetRounds } from '../battle/set-rounds';
import { PupilNames } from '../roll/pupil-names';
import { RollSheet } from '../roll/roll-sheet';
import { SaveNotice } from '../save-notice';
import { keepFetchedAhead } from '../sets/fetch-ahead';
import { CallPanel } from './call-panel';

/** A battle that a teacher prepared for her class, with this browser as its dealer. It opens only by its code. */
@Component({
  selector: 'tf-class-battle-page',
  imports: [CallPanel, CombatBoard, Ending, RollSheet, SaveNotice, SetPanel, SetReview, SumPanel],
  providers: [PupilNames],
  templateUrl: './class-battle-page.html',
  styleUrl: './class-battle-page.scss',
  host: { '[class.large]': 'isLarge()', '(document:visibilitychange)': 'document.hidden && run.pause()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClassBattlePage {
  private readonly router = inject(Router);
  protected readonly document = inject(DOCUMENT);
  protected readonly run = inject<LocalRun<ClassBattleTypes>>(LocalRun);
  protected readonly names = inject(PupilNames);

  /** Unlike the hosted run, it does not change with every tick. */
  private readonly played = computed(() => this.run.hosted()?.run);
  private readonly log = computed(() => this.played()?.inputs ?? []);
  private readonly dealer = computed(() => {
    const played = this.played();
    return played && new ClassBattleDealer(played.setup, played.seed, played.inputs);
  });

  protected readonly set = computed(() => this.played()?.setup.set ?? null);
  protected readonly rounds = new SetRounds(this.set, this.log, this.run.view);
  protected readonly extraKeys = computed(() => {
    const set = this.set();
    return set ? extraKeysOf(set) : [];
  });
  protected readonly facts = computed(() =>
    this.set() ? [] : (this.run.view()?.summary?.toPractise.map(factOf) ?? []),
  );
  protected readonly heading = computed(() =>
    [this.run.hosted()?.className, this.run.hosted()?.title].filter(Boolean).join(' · '),
  );

  /** Null once it is over. */
  protected readonly roll = computed(() => (this.run.view()?.summary ? null : (this.run.view()?.roll ?? null)));
  protected readonly called = computed(() => this.names.at(this.roll()?.[0]?.called));
  protected readonly atBoard = computed(() => this.names.at(this.run.view()?.atBoard));
  protected readonly praised = computed(() => (dealtIn(this.log()).at(-1)?.right ? this.atBoard() : null));
  /** For everybody if anybody needs it, so that it points at nobody. */
  protected readonly isLarge = computed(
    () => this.names.pupils()?.some(({ settings }) => settings?.largeText) ?? false,
  );
  /** A battle may go on in another lesson, so each sitting begins with who is here. */
  protected readonly isTakingRoll = signal(true);

  constructor() {
    this.run.restore();
    if (!this.run.view()) void this.router.navigate(['/'], { replaceUrl: true });
    inject(DestroyRef).onDestroy(() => this.run.suspend());
    this.names.excuseTheGone(this.roll, () => this.played()?.setup.callOrder);
    keepFetchedAhead(() => this.set()?.questions);
  }

  /** A question that was open waits behind the pause. */
  protected closeRoll(): void {
    this.isTakingRoll.set(false);
    if (this.run.view()?.phase.kind !== 'question') this.run.resume();
  }

  protected ask(): void {
    const pupil = this.called();
    const asked = this.dealer()?.ask(pupil?.settings);
    if (asked) this.run.send({ ...asked, ...(pupil && { by: pupil.seat }) });
  }

  protected answer(given: string): void {
    const answered = this.dealer()?.judge(given);
    if (answered) this.run.send(answered);
  }

  /** The map has no pause screen, so leaving it also ends a pause. */
  protected proceed(): void {
    this.run.resume();
    this.run.send({ type: 'proceed' });
  }

  protected async leave(): Promise<void> {
    this.run.close();
    await this.router.navigate(['/']);
  }
}
