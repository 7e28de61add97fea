import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { compareEnemies, gapsIn, type Enemy } from '@teneffus/games/combat';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { Notice } from '../../shared/notice';
import { numberAsTyped } from '../../shared/number-field';
import { LevelGrid } from '../list/level-grid';

const MOST_LISTED = 200;

/** What going from one list of enemies to another adds, changes and removes, and what that leaves in each level. */
@Component({
  selector: 'tf-enemy-changes',
  imports: [LevelGrid, Notice, TranslocoPipe],
  template: `
    @for (group of groups(); track group.kind) {
      <details>
        <summary>
          <span class="tf-tag" [class]="group.count > 0 ? group.tone : ''">{{
            'enemies.changes.' + group.kind | transloco: group
          }}</span>
        </summary>
        <ul>
          @for (item of group.listed; track item.enemy.id) {
            <li>
              {{ item.enemy.emoji }} <strong>{{ item.enemy.name }}</strong> ({{ item.enemy.id }})
              @for (field of item.fields; track field.name) {
                <small
                  >{{ 'enemies.field.' + field.name | transloco }}: <s>{{ field.before }}</s> → {{ field.after }}</small
                >
              }
            </li>
          }
          @if (group.count > group.listed.length) {
            <li>{{ 'enemies.changes.more' | transloco: { count: group.count - group.listed.length } }}</li>
          }
        </ul>
      </details>
    }
    <tf-level-grid [enemies]="to()" />
    @if (hasGaps()) {
      <tf-notice tone="error">{{ 'enemies.grid.gaps' | transloco }}</tf-notice>
    }
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 4px;
      color: var(--mat-sys-on-surface);
    }
    summary {
      padding-block: 6px;
      cursor: pointer;
    }
    .tf-tag {
      font-size: 15px;
    }
    ul {
      max-height: 220px;
      margin: 0;
      overflow-y: auto;
      overflow-wrap: anywhere;
    }
    small {
      display: block;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EnemyChanges {
  readonly from = input.required<readonly Enemy[]>();
  readonly to = input.required<readonly Enemy[]>();

  private readonly language = inject(LanguageChoice).current;

  protected readonly hasGaps = computed(() => gapsIn(this.to()).length > 0);
  protected readonly groups = computed(() => {
    const { added, changed, removed } = compareEnemies(this.from(), this.to());
    const write = (value: string | number | null) =>
      typeof value === 'number' ? numberAsTyped(value, this.language()) : (value ?? '–');
    const whole = (enemy: Enemy) => ({ enemy, fields: [] });
    const edited = changed.slice(0, MOST_LISTED).map(({ before, after, fields }) => ({
      enemy: after,
      fields: fields.map((name) => ({ name, before: write(before[name]), after: write(after[name]) })),
    }));
    return [
      { kind: 'added', tone: 'tf-tone-success', count: added.length, listed: added.slice(0, MOST_LISTED).map(whole) },
      { kind: 'changed', tone: 'tf-tone-info', count: changed.length, listed: edited },
      {
        kind: 'removed',
        tone: 'tf-tone-error',
        count: removed.length,
        listed: removed.slice(0, MOST_LISTED).map(whole),
      },
    ];
  });
}
