import { ChangeDetectionStrategy, Component, computed, inject, Injector, linkedSignal, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialog } from '@angular/material/dialog';
import { MatIcon } from '@angular/material/icon';
import { MatInputModule } from '@angular/material/input';
import { MatSlideToggle } from '@angular/material/slide-toggle';
import { TranslocoPipe } from '@jsverse/transloco';
import { abilityFinder, faceOf, gapsIn, layerOf, nameOf, odditiesOf, type Enemy } from '@teneffus/games/combat';
import { searchKey } from '@teneffus/questions';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { LocalNumberPipe } from '../../shared/local-format';
import { Notice } from '../../shared/notice';
import { PAGINATOR } from '../../shared/paginator';
import { EnemyWorkspace } from '../enemy-workspace';
import { EnemyDialog, type EnemyDialogData } from './enemy-dialog';
import { LevelGrid, type Slot } from './level-grid';
import { warningsAbout } from './oddities';

const PAGE_SIZE = 50;

@Component({
  selector: 'tf-enemy-list',
  imports: [
    LevelGrid,
    LocalNumberPipe,
    MatButton,
    MatIcon,
    MatInputModule,
    PAGINATOR,
    MatSlideToggle,
    Notice,
    TranslocoPipe,
  ],
  templateUrl: './enemy-list.html',
  styleUrl: './enemy-list.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EnemyList {
  private readonly dialog = inject(MatDialog);
  private readonly injector = inject(Injector);
  private readonly language = inject(LanguageChoice).current;
  private readonly findAbility = computed(() => abilityFinder(this.table().abilities));
  private readonly isKnownAbility = (id: string) => this.findAbility()(id) !== null;

  protected readonly table = inject(EnemyWorkspace).table;
  protected readonly pageSize = PAGE_SIZE;
  protected readonly slot = signal<Slot | null>(null);
  protected readonly search = signal('');
  protected readonly faceOf = faceOf;
  protected readonly onlyOdd = signal(false);
  protected readonly hasGaps = computed(() => gapsIn(this.table().enemies).length > 0);
  protected readonly odd = computed(
    () => new Set(this.table().enemies.filter((enemy) => odditiesOf(enemy, this.isKnownAbility).length > 0)),
  );

  protected readonly found = computed(() => {
    const [slot, sought] = [this.slot(), searchKey(this.search())];
    return this.table()
      .enemies.filter((enemy) => !slot || (enemy.level === slot.level && enemy.type === slot.type))
      .filter((enemy) => !this.onlyOdd() || this.odd().has(enemy))
      .filter(
        ({ id, name, englishName, abilityId }) =>
          !sought || searchKey([id, name, englishName, abilityId].join(' ')).includes(sought),
      );
  });
  protected readonly page = linkedSignal<Enemy[], number>({
    source: this.found,
    computation: (found, previous) => (previous && previous.value * PAGE_SIZE < found.length ? previous.value : 0),
  });
  protected readonly rows = computed(() =>
    this.found()
      .slice(this.page() * PAGE_SIZE, (this.page() + 1) * PAGE_SIZE)
      .map((enemy) => ({
        enemy,
        name: nameOf(enemy, this.language()),
        layer: layerOf(enemy),
        ability: this.findAbility()(enemy.abilityId)?.name[this.language()],
        warnings: warningsAbout(enemy, this.isKnownAbility, this.language()),
      })),
  );

  protected open(enemy: Enemy | null): void {
    const data: EnemyDialogData = { enemy, slot: this.slot() ?? { level: 1, type: 'normal' } };
    this.dialog.open(EnemyDialog, { data, injector: this.injector, width: '40rem', maxWidth: 'calc(100vw - 24px)' });
  }
}
