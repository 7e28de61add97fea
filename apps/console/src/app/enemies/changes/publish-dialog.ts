import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { abilityFinder, changedSettings, gapsIn, odditiesOf } from '@teneffus/games/combat';
import { PublishForm } from '../../publishing/publish-form';
import { Notice } from '../../shared/notice';
import { EnemyWorkspace } from '../enemy-workspace';
import { EnemyChanges } from './enemy-changes';

@Component({
  selector: 'tf-publish-dialog',
  imports: [EnemyChanges, Notice, PublishForm, TranslocoPipe],
  template: `
    <tf-publish-form [workspace]="workspace" [isBlocked]="hasGaps()">
      <p>{{ 'enemies.publishEffect' | transloco }}</p>
      @for (key of otherChanges(); track key) {
        <span class="tf-tag tf-tone-info">{{ key | transloco }}</span>
      }
      <tf-enemy-changes [from]="workspace.published().enemies" [to]="workspace.table().enemies" />
      @if (oddCount(); as count) {
        <tf-notice tone="warning">{{ 'enemies.publishWarnings' | transloco: { count } }}</tf-notice>
      }
    </tf-publish-form>
  `,
  styles: 'tf-notice { margin-top: 12px } .tf-tag { margin: 8px 8px 4px 0 }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PublishDialog {
  protected readonly workspace = inject(EnemyWorkspace);
  protected readonly hasGaps = computed(() => gapsIn(this.workspace.table().enemies).length > 0);
  protected readonly oddCount = computed(() => {
    const { enemies, abilities } = this.workspace.table();
    const find = abilityFinder(abilities);
    return enemies.filter((enemy) => odditiesOf(enemy, (id) => !!find(id)).length > 0).length;
  });
  protected readonly otherChanges = computed(() => {
    const [before, after] = [this.workspace.published(), this.workspace.table()];
    const abilitiesOf = ({ abilities }: typeof before) =>
      JSON.stringify(
        abilities.map(({ id, name, effect, chance, strength, aliases }) => [
          id,
          name.tr,
          name.en,
          effect,
          chance,
          strength,
          aliases,
        ]),
      );
    return [
      ...(abilitiesOf(before) === abilitiesOf(after) ? [] : ['enemies.changes.abilities']),
      ...(changedSettings(before.settings, after.settings).length > 0 ? ['enemies.changes.settings'] : []),
    ];
  });
}
