import { ChangeDetectionStrategy, Component, inject, linkedSignal, signal } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Hero, PaceChoice, Scenery } from '@teneffus/boards/combat';
import type { PlaySet } from '@teneffus/questions';
import { Autofocus, Icon } from '@teneffus/ui';
import { LateScore } from '../leaderboard/late-score';
import { ONE_FILE } from '../one-file';
import { MissingScript } from '../missing-script';
import { SetPicker } from '../sets/set-picker';
import { TopBar } from '../top-bar';
import { BattleScores } from './battle-scores';
import { BeatenFoes } from './beaten-foes';
import { Bestiary } from './bestiary';
import { Campaign } from './campaign';
import { BattleChoices } from './choices';
import { GradePicker } from './grade-picker';
import { SkillPicker } from './skill-picker';

const TABS = ['arithmetic', 'set', 'bestiary', 'scores'] as const;
type Tab = (typeof TABS)[number];

type State = 'idle' | 'confirming' | 'starting' | 'unreachable';

@Component({
  selector: 'tf-battle-menu',
  imports: [
    Autofocus,
    BattleScores,
    Bestiary,
    GradePicker,
    Hero,
    Icon,
    LateScore,
    MissingScript,
    PaceChoice,
    Scenery,
    SetPicker,
    SkillPicker,
    TopBar,
    TranslocoPipe,
  ],
  templateUrl: './battle-menu.html',
  styleUrl: './battle-menu.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BattleMenu {
  protected readonly choices = inject(BattleChoices);
  protected readonly campaign = inject(Campaign);
  protected readonly beaten = inject(BeatenFoes).all;

  /** A game in one file has one source of questions, and no leaderboard. */
  protected readonly hasServer = !inject(ONE_FILE);
  protected readonly tabs: readonly Tab[] = this.hasServer ? TABS : [this.choices.source(), 'bestiary'];
  protected readonly tab = signal<Tab>(this.choices.source());
  /** What she was asked about one campaign must not be answered for the other. */
  protected readonly state = linkedSignal({ source: this.choices.source, computation: (): State => 'idle' });
  protected readonly isChangingSet = signal(false);

  protected open(tab: Tab): void {
    this.tab.set(tab);
    if (tab === 'arithmetic' || tab === 'set') this.choices.source.set(tab);
  }

  protected pick(set: PlaySet): void {
    this.choices.set.set(set);
    this.isChangingSet.set(false);
  }

  /** Its button appears under her finger, where the second tap of a double tap would land. */
  protected replace({ detail: taps }: MouseEvent): void {
    if (taps < 2) void this.begin();
  }

  protected async begin(): Promise<void> {
    if (this.campaign.hasProgress() && this.state() !== 'confirming') {
      this.state.set('confirming');
      return;
    }
    this.state.set('starting');
    this.state.set((await this.campaign.begin()) ? 'idle' : 'unreachable');
  }
}
