import { computed, effect, inject, Injectable, signal, untracked } from '@angular/core';
import { randomSeed, readStored, removeStored, writeStored } from '@teneffus/client';
import { LocalRun } from '@teneffus/client/run';
import { OpenApi, SavedRuns } from '@teneffus/client/saving';
import type { IssuedBattle } from '@teneffus/contracts';
import { combatGame, type Checkpoint, type CombatSetup, type CombatTypes } from '@teneffus/games/combat';
import { ArithmeticDealer, SKILL_IDS, type SkillId } from '@teneffus/questions/arithmetic';
import { BattleChoices } from './choices';

const KEY = 'battle-campaign';
const FORMAT = 1;

/** Kept apart from the run's log, so that it outlives a defeat, and rules that can no longer replay that log. */
interface SavedCampaign {
  /** Its `from` is the latest checkpoint. */
  setup: CombatSetup;
  skills: SkillId[];
  /** Only the first run is ranked. */
  ranked: { ticket: string; seed: number; grade: number; version: number } | null;
}

function readCampaign(): SavedCampaign | null {
  try {
    const { format, ...saved } = readStored(KEY) as SavedCampaign & { format: unknown };
    const opened = combatGame.step(combatGame.start(saved.setup, 0), [{ id: '', seat: -1, atMs: 0, type: 'proceed' }]);
    const isWhole = format === FORMAT && opened.state.foeHp > 0 && saved.skills.length > 0;
    return isWhole && saved.skills.every((skill) => SKILL_IDS.includes(skill)) ? saved : null;
  } catch {
    // Damaged storage can hold anything.
    return null;
  }
}

/** A guest's way through the ten layers: one run after another, with this browser as the dealer. */
@Injectable()
export class Campaign {
  private readonly api = inject(OpenApi);
  private readonly choices = inject(BattleChoices);
  private readonly run = inject<LocalRun<CombatTypes>>(LocalRun);
  private readonly savedRuns = inject(SavedRuns);
  private readonly saved = signal(readCampaign());

  readonly checkpoint = computed(() => this.saved()?.setup.from ?? null);
  /** False once other topics are picked, as by the next child at a shared computer. */
  readonly isChosen = computed(() => this.saved()?.skills.join() === this.choices.skills().join());
  readonly ranked = computed(() => {
    const ranked = this.saved()?.ranked;
    return ranked && ranked.seed === this.run.hosted()?.run.seed && this.run.view()?.summary?.ending !== 'retired'
      ? ranked
      : null;
  });

  constructor() {
    effect(() => {
      const view = this.run.view();
      const isDealersTurn = view?.phase.kind === 'dealing' && !this.run.isPaused();
      untracked(() => {
        if (view) this.moveTo(view.summary ? view.summary.next : view.checkpoint);
        if (isDealersTurn) this.run.send(this.dealer().ask(this.choices.pace()));
      });
    });
  }

  /** Whether a new campaign would cost her a cleared layer or a paused run. */
  hasProgress(): boolean {
    const layer = this.checkpoint()?.layer;
    return layer !== undefined && (layer > 1 || this.savedRuns.find(combatGame.id) !== null);
  }

  /** False when the server could not be reached. */
  async begin(): Promise<boolean> {
    const [grade, skills] = [this.choices.rankedGrade(), this.choices.skills()];
    const reply = await this.api.post<IssuedBattle>('battle/runs', { grade });
    if (!reply.ok) return false;
    const { setup, seed, ticket, version } = reply.body;
    this.save({ setup, skills, ranked: ticket !== null && grade !== null ? { ticket, seed, grade, version } : null });
    this.start(setup, seed);
    return true;
  }

  /** Brings back the run in this browser, if it has one. In mid-fight it comes back paused. */
  restore(): void {
    this.run.restore();
    if (this.run.view() && !this.run.view()?.summary && !this.saved()) this.run.close();
  }

  /** The run where it was left, or else a new one from the checkpoint. */
  carryOn(): void {
    const saved = this.saved();
    if (!this.run.view()) this.restore();
    if (saved && this.run.view()?.summary !== null) this.start(saved.setup, randomSeed());
    else this.run.resume();
  }

  answer(given: string): void {
    this.run.send(this.dealer().judge(given));
  }

  private start(setup: CombatSetup, seed: number): void {
    this.run.startAsGuest(setup, { title: '', seatNames: [] }, seed);
  }

  private dealer(): ArithmeticDealer {
    const run = this.run.hosted()?.run;
    return new ArithmeticDealer(this.saved()?.skills ?? [], run?.seed ?? 0, run?.inputs);
  }

  /** A won campaign keeps its last checkpoint until its end screen is left, so that the run can still be ranked. */
  private moveTo(from: Checkpoint | null): void {
    const saved = this.saved();
    if (saved && from && from !== saved.setup.from) this.save({ ...saved, setup: { ...saved.setup, from } });
  }

  /** Back to the menu. A run in progress waits there. */
  leave(): void {
    const summary = this.run.view()?.summary;
    if (summary?.ending === 'won') this.save(null);
    if (summary) this.run.close();
    else this.run.suspend();
  }

  private save(campaign: SavedCampaign | null): void {
    this.saved.set(campaign);
    if (campaign) writeStored(KEY, { format: FORMAT, ...campaign });
    else removeStored(KEY);
  }
}
