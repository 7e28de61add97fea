import { ChangeDetectionStrategy, Component, computed, inject, Injector } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialog } from '@angular/material/dialog';
import { MatIcon } from '@angular/material/icon';
import { MatMenuModule } from '@angular/material/menu';
import { TranslocoPipe } from '@jsverse/transloco';
import { abilityFinder, type Ability } from '@teneffus/games/combat';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { Submission } from '../../core/remote';
import { LocalNumberPipe } from '../../shared/local-format';
import { Notifier } from '../../shared/notifier';
import { EnemyWorkspace } from '../enemy-workspace';
import { AbilityDialog, type AbilityDialogData } from './ability-dialog';

const MOST_UNKNOWN_SHOWN = 100;

@Component({
  selector: 'tf-ability-list',
  imports: [LocalNumberPipe, MatButton, MatIcon, MatMenuModule, TranslocoPipe],
  templateUrl: './ability-list.html',
  styles: `
    header {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: space-between;
      gap: 8px;
    }
    section + section {
      margin-top: 16px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AbilityList {
  private readonly workspace = inject(EnemyWorkspace);
  private readonly dialog = inject(MatDialog);
  private readonly injector = inject(Injector);
  private readonly notifier = inject(Notifier);

  protected readonly language = inject(LanguageChoice).current;
  protected readonly abilities = computed(() => {
    const { abilities, enemies } = this.workspace.table();
    const find = abilityFinder(abilities);
    const held = enemies.map(({ abilityId }) => find(abilityId));
    return abilities.map((ability) => ({ ability, count: held.filter((one) => one === ability).length }));
  });
  protected readonly unknown = computed(() => {
    const { abilities, enemies } = this.workspace.table();
    const find = abilityFinder(abilities);
    const byId = new Map<string, { id: string; description: string | null; count: number }>();
    for (const { abilityId: id, abilityDescription } of enemies) {
      if (id === null || find(id)) continue;
      const entry = byId.get(id.toLowerCase()) ?? { id, description: abilityDescription, count: 0 };
      byId.set(id.toLowerCase(), { ...entry, count: entry.count + 1 });
    }
    return { total: byId.size, shown: [...byId.values()].slice(0, MOST_UNKNOWN_SHOWN) };
  });
  private readonly submission = new Submission((failure) => this.notifier.failure(failure));

  protected open(data: AbilityDialogData): void {
    this.dialog.open(AbilityDialog, { data, injector: this.injector, width: '40rem', maxWidth: 'calc(100vw - 24px)' });
  }

  protected map(alias: string, { id }: Ability): void {
    const withAlias = (ability: Ability) =>
      ability.id === id ? { ...ability, aliases: [...ability.aliases, alias] } : ability;
    this.submission.send(
      this.workspace.edit((table) => ({ ...table, abilities: table.abilities.map(withAlias) })),
      () => this.notifier.show('publishing.savedToDraft'),
    );
  }
}
