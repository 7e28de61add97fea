import { computed, effect, inject, Injectable, signal, untracked } from '@angular/core';
import { randomSeed } from '@teneffus/client';
import { LocalRun } from '@teneffus/client/run';
import { OpenApi } from '@teneffus/client/saving';
import type { IssuedBattle } from '@teneffus/contracts';
import type { Checkpoint, CombatTypes } from '@teneffus/games/combat';
import { CampaignRuns } from './campaign-runs';
import { BattleChoices } from './choices';
import { forgetCampaign, readCampaign, writeCampaign, type SavedCampaign } from './saved-campaign';

/**
 * A guest's way through the ten layers, one run after another. She has a campaign of arithmetic and one of a set,
 * and this is whichever she has chosen.
 */
@Injectable()
export class Campaign {
  private readonly api = inject(OpenApi);
  private readonly choices = inject(BattleChoices);
  private readonly run = inject<LocalRun<CombatTypes>>(LocalRun);
  private readonly runs = inject(CampaignRuns);
  private readonly both = signal({ arithmetic: readCampaign('arithmetic'), set: readCampaign('set') });

  readonly saved = computed(() => this.both()[this.choices.source()]);
  readonly set = computed(() => this.saved()?.set ?? null);
  readonly checkpoint = computed(() => this.saved()?.setup.from ?? null);
  /** True while storage has refused this campaign, which then lasts only as long as the page. */
  readonly isUnsaved = signal(false);
  /** The set that a new campaign would be of. */
  readonly offeredSet = computed(() => (this.choices.source() === 'set' ? (this.choices.set() ?? this.set()) : null));
  /** False once other questions are picked, as by the next child at a shared computer. */
  readonly isChosen = computed(() => {
    const saved = this.saved();
    return saved?.set ? saved.set.id === this.offeredSet()?.id : saved?.skills.join() === this.choices.skills().join();
  });
  readonly ranked = computed(() => {
    const ranked = this.saved()?.ranked;
    return ranked && ranked.seed === this.run.hosted()?.run.seed && this.run.view()?.summary?.ending !== 'retired'
      ? ranked
      : null;
  });

  constructor() {
    effect(() => {
      const view = this.run.view();
      if (view) untracked(() => this.moveTo(view.summary ? view.summary.next : view.checkpoint));
    });
  }

  /** Whether a new campaign would cost her a cleared layer or a paused run. */
  hasProgress(): boolean {
    const layer = this.checkpoint()?.layer;
    return layer !== undefined && (layer > 1 || this.runs.has(this.choices.source()));
  }

  /** False when the server could not be reached. */
  async begin(): Promise<boolean> {
    const [source, skills, set] = [this.choices.source(), this.choices.skills(), this.offeredSet()];
    const grade = set ? null : this.choices.rankedGrade();
    const reply = await this.api.post<IssuedBattle>('battle/runs', { grade });
    if (!reply.ok) return false;

    const { setup, seed, ticket, version } = reply.body;
    const ranked = ticket !== null && grade !== null ? { ticket, seed, grade, version } : null;
    // She may have tapped the other one while she waited.
    this.choices.source.set(source);
    this.runs.bringForward(source);
    this.start(set ? { setup, set } : { setup, skills, ranked }, seed);
    return true;
  }

  /** Brings back the run that this browser played last, if it has one. In mid-fight it comes back paused. */
  restore(): void {
    const usual = this.choices.source();
    this.choices.source.set(this.runs.inFront() ?? usual);
    this.run.restore();
    if (this.run.view() && !this.ownsRun()) this.run.close();
    if (!this.run.view()) this.choices.source.set(usual);
  }

  /** The run where it was left, or else a new one from the checkpoint. */
  carryOn(): void {
    if (!this.run.view()) {
      this.runs.bringForward(this.choices.source());
      this.restore();
      if (this.run.view()) return this.run.resume();
    }
    const [saved, picked] = [this.saved(), this.choices.set()];
    // Between runs, the teacher's corrections to the set can come in.
    if (saved?.set && saved.set.id === picked?.id) this.start({ ...saved, set: picked }, randomSeed());
    else if (saved) this.start(saved, randomSeed());
  }

  /** Back to the menu. A run in progress waits there. */
  leave(): void {
    const summary = this.run.view()?.summary;
    if (summary?.ending === 'won') this.save(null);
    if (summary) this.run.close();
    else this.run.suspend();
  }

  /** Damage or another tab may have parted the two. The end of a run of arithmetic needs no campaign. */
  private ownsRun(): boolean {
    if (this.choices.source() === 'set') return this.set()?.title === this.run.hosted()?.title;
    return this.saved() !== null || this.run.view()?.summary !== null;
  }

  private start(campaign: SavedCampaign, seed: number): void {
    // If storage refuses this one, another set must not stay behind to be taken for the new run's.
    if (campaign.set !== this.saved()?.set) this.save(null);
    this.save(campaign);
    this.run.startAsGuest(campaign.setup, { title: campaign.set?.title ?? '', seatNames: [] }, seed);
  }

  /** A won campaign keeps its last checkpoint until its end screen is left, so that the run can still be ranked. */
  private moveTo(from: Checkpoint | null): void {
    const saved = this.saved();
    if (saved && from && from !== saved.setup.from) this.save({ ...saved, setup: { ...saved.setup, from } });
  }

  private save(campaign: SavedCampaign | null): void {
    const source = this.choices.source();
    this.both.update((both) => ({ ...both, [source]: campaign }));
    if (campaign) this.isUnsaved.set(!writeCampaign(source, campaign));
    else forgetCampaign(source);
  }
}
