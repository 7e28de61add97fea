import { ChangeDetectionStrategy, Component, computed, inject, output, viewChild } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { MatTooltip } from '@angular/material/tooltip';
import { TranslocoPipe } from '@jsverse/transloco';
import { Store } from '@ngrx/store';
import { selectHistory } from '../draft/editor.feature';
import { GridModel } from './grid-model';
import { RowFinder } from './row-finder';

@Component({
  selector: 'tf-grid-toolbar',
  imports: [MatIcon, MatIconButton, MatTooltip, RowFinder, TranslocoPipe],
  template: `
    @if (!model.readOnly()) {
      <div class="tools">
        @for (tool of tools(); track tool.name) {
          @let label = 'sets.grid.tools.' + tool.name | transloco;
          <button
            matIconButton
            matTooltipTouchGestures="off"
            [matTooltip]="label"
            [attr.aria-label]="label"
            [disabled]="!tool.enabled"
            (click)="tool.run()"
          >
            <mat-icon>{{ tool.icon }}</mat-icon>
          </button>
        }
      </div>
    }
    <tf-row-finder (found)="found.emit($event)" />
    <ng-content />
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0 12px;
      padding: 6px 12px 6px 8px;
    }
    .tools {
      display: flex;
      gap: 8px;
      padding: 4px 0;
    }
    tf-row-finder {
      flex: 1 1 160px;
    }
    @media (max-width: 699px) {
      .tools {
        justify-content: space-between;
        width: 100%;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GridToolbar {
  private readonly history = inject(Store).selectSignal(selectHistory);
  private readonly finder = viewChild.required(RowFinder);
  protected readonly model = inject(GridModel);

  readonly found = output<number | null>();

  protected readonly tools = computed(() => {
    const { model } = this;
    const hasTarget = model.targetIds().length > 0;
    return [
      { name: 'undo', icon: 'undo', enabled: this.history().past.length > 0, run: () => model.undo() },
      { name: 'redo', icon: 'redo', enabled: this.history().future.length > 0, run: () => model.redo() },
      { name: 'insert', icon: 'playlist_add', enabled: true, run: () => model.insert() },
      { name: 'up', icon: 'arrow_upward', enabled: hasTarget, run: () => model.nudge('up') },
      { name: 'down', icon: 'arrow_downward', enabled: hasTarget, run: () => model.nudge('down') },
      { name: 'delete', icon: 'delete', enabled: hasTarget, run: () => model.delete() },
    ];
  });

  focus(): void {
    this.finder().focus();
  }
}
