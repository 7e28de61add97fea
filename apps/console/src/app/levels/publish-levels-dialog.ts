import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Level } from '@teneffus/games/match3';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { PublishForm } from '../publishing/publish-form';
import { Notice } from '../shared/notice';
import { botsJob, LOWEST_FAIR_RATE } from './bots/bots-job';
import { LevelWorkspace } from './level-workspace';

const idsInBoth = (levels: Level[], others: Level[]) =>
  levels.filter(({ id }) => others.some((other) => other.id === id)).map(({ id }) => id);

@Component({
  selector: 'tf-publish-levels-dialog',
  imports: [Notice, PublishForm, TranslocoPipe],
  template: `
    <tf-publish-form [workspace]="workspace">
      <p>{{ 'levels.publishEffect' | transloco }}</p>
      <ul class="tf-rows">
        @for (entry of changes(); track entry.level.id) {
          <li>
            <strong class="grows">{{ entry.level.name[language()] }}</strong>
            <span class="tf-tag tf-tone-warning">{{ 'levels.change.' + entry.change | transloco }}</span>
          </li>
        }
        @if (isReordered()) {
          <li>{{ 'levels.change.order' | transloco }}</li>
        }
      </ul>
      @for (level of tooHard(); track level.id) {
        <tf-notice tone="warning"
          ><strong>{{ level.name[language()] }}:</strong> {{ 'levels.bots.tooHard' | transloco }}</tf-notice
        >
      }
    </tf-publish-form>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PublishLevelsDialog {
  protected readonly workspace = inject(LevelWorkspace);

  private readonly bots = botsJob();
  private readonly tried = this.workspace.levels().filter((level) => this.workspace.changeOf(level));

  protected readonly language = inject(LanguageChoice).current;
  protected readonly changes = computed(() => {
    const levels = this.workspace.levels();
    const gone = this.workspace.published().filter(({ id }) => !levels.some((level) => level.id === id));
    return [
      ...levels.map((level) => ({ level, change: this.workspace.changeOf(level) })).filter(({ change }) => change),
      ...gone.map((level) => ({ level, change: 'removed' })),
    ];
  });
  protected readonly isReordered = computed(() => {
    const [before, after] = [this.workspace.published(), this.workspace.levels()];
    return idsInBoth(before, after).join() !== idsInBoth(after, before).join();
  });
  protected readonly tooHard = computed(() =>
    this.tried.filter((_, place) => (this.bots.result()?.[place]?.[0]?.winRate ?? 1) < LOWEST_FAIR_RATE),
  );

  constructor() {
    if (this.tried.length > 0) this.bots.start({ levels: this.tried, bots: ['greedy'] });
  }
}
