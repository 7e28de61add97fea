import { CdkDrag, CdkDragHandle, CdkDropList, moveItemInArray } from '@angular/cdk/drag-drop';
import { ChangeDetectionStrategy, Component, effect, inject, output, untracked } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { MatMenuModule } from '@angular/material/menu';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ApiFailure } from '@teneffus/client';
import { cellsMarked, FLAVOURS, JELLY, OPEN, widthOf, type Level } from '@teneffus/games/match3';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { LocalNumberPipe, LocalPercentPipe } from '../shared/local-format';
import { Notifier } from '../shared/notifier';
import { botsJob, LOWEST_FAIR_RATE } from './bots/bots-job';
import { LevelWorkspace, NO_ID_YET } from './level-workspace';

@Component({
  selector: 'tf-level-list',
  imports: [
    CdkDrag,
    CdkDragHandle,
    CdkDropList,
    LocalNumberPipe,
    LocalPercentPipe,
    MatIcon,
    MatIconButton,
    MatMenuModule,
    TranslocoPipe,
  ],
  templateUrl: './level-list.html',
  styleUrl: './level-list.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LevelList {
  readonly opened = output<Level>();

  private readonly notifier = inject(Notifier);

  protected readonly workspace = inject(LevelWorkspace);
  protected readonly language = inject(LanguageChoice).current;
  protected readonly bots = botsJob();
  protected readonly flavours = FLAVOURS;
  protected readonly lowestFairRate = LOWEST_FAIR_RATE;
  protected readonly widthOf = widthOf;

  constructor() {
    effect(() => {
      const levels = this.workspace.levels();
      untracked(() => this.bots.start({ levels, bots: ['greedy'] }));
    });
  }

  /** A square for each open cell, or each with jelly. */
  protected outline(level: Level, isJelly: boolean): string {
    const width = widthOf(level);
    return cellsMarked(level, isJelly ? JELLY : OPEN)
      .map((cell) => `M${cell % width} ${Math.floor(cell / width)}h.86v.86h-.86z`)
      .join('');
  }

  protected move({ id }: Level, steps: number): void {
    this.change((levels) => {
      const place = levels.findIndex((level) => level.id === id);
      moveItemInArray(levels, place, place + steps);
      return levels;
    });
  }

  protected copy(level: Level): void {
    this.opened.emit({ ...level, id: NO_ID_YET });
  }

  protected remove(level: Level, place: number): void {
    this.change((levels) => levels.filter(({ id }) => id !== level.id));
    const run = () => this.change((levels) => [...levels.slice(0, place), level, ...levels.slice(place)]);
    this.notifier.show('levels.removed', { name: level.name[this.language()] }, { label: 'common.undo', run });
  }

  private change(change: (levels: Level[]) => Level[]): void {
    this.workspace.editLevels(change).subscribe({ error: (failure: ApiFailure) => this.notifier.failure(failure) });
  }
}
