import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Hero, PaceChoice, Scenery } from '@teneffus/boards/combat';
import { ARITHMETIC_GRADES, SKILL_IDS, skillsOfGrade } from '@teneffus/questions/arithmetic';
import { Icon } from '@teneffus/ui';
import { LateScore } from '../leaderboard/late-score';
import { TopBar } from '../top-bar';
import { BattleScores } from './battle-scores';
import { Bestiary } from './bestiary';
import { Campaign } from './campaign';
import { BattleChoices } from './choices';

const TABS = ['choose', 'bestiary', 'scores'] as const;

@Component({
  selector: 'tf-battle-menu',
  imports: [BattleScores, Bestiary, Hero, Icon, LateScore, PaceChoice, Scenery, TopBar, TranslocoPipe],
  templateUrl: './battle-menu.html',
  styleUrl: './battle-menu.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BattleMenu {
  protected readonly choices = inject(BattleChoices);
  protected readonly campaign = inject(Campaign);

  protected readonly tabs = TABS;
  protected readonly grades = ARITHMETIC_GRADES;
  protected readonly tab = signal<(typeof TABS)[number]>('choose');
  protected readonly state = signal<'idle' | 'confirming' | 'starting' | 'unreachable'>('idle');
  protected readonly showsAllSkills = signal(this.choices.rankedGrade() === null);
  protected readonly skills = computed(() => (this.showsAllSkills() ? SKILL_IDS : skillsOfGrade(this.choices.grade())));

  protected async begin(): Promise<void> {
    if (this.campaign.hasProgress() && this.state() !== 'confirming') {
      this.state.set('confirming');
      return;
    }
    this.state.set('starting');
    this.state.set((await this.campaign.begin()) ? 'idle' : 'unreachable');
  }
}
