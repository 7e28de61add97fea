import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { LIVE_MODES } from '@teneffus/contracts';
import { ModeArt } from '../mode-art';
import { suitedCount } from './room-choices';
import { RoomDraft } from './room-draft';

@Component({
  selector: 'tf-mode-choice',
  imports: [ModeArt, TranslocoPipe],
  template: `
    @let set = draft.set();
    <div class="modes" role="radiogroup" [attr.aria-label]="'games.prepare.game' | transloco">
      @for (mode of modes; track mode) {
        @let isChosen = mode === draft.choices().mode;
        @let count = set && suitedCount(mode, set);
        <label class="tf-card mode" [class.chosen]="isChosen">
          <tf-mode-art [mode]="mode" />
          <span class="about">
            <span class="name">
              <input type="radio" name="mode" [checked]="isChosen" (change)="draft.choose({ mode })" />
              <strong>{{ 'live.name.' + mode | transloco }}</strong>
            </span>
            @if (count !== null) {
              <span class="tf-tag" [class.tf-tone-success]="count > 0">
                {{ (count > 0 ? 'games.prepare.suited' : 'games.prepare.unsuited') | transloco: { count } }}
              </span>
            }
          </span>
        </label>
      }
    </div>
  `,
  styleUrl: '../_mode-cards.scss',
  styles: `
    :host {
      display: block;
      margin-bottom: 16px;
    }
    tf-mode-art {
      height: 84px;
    }
    .mode.chosen {
      border-color: var(--mat-sys-primary);
      box-shadow: 0 0 0 2px var(--mat-sys-primary);
    }
    .name {
      display: flex;
      align-items: center;
      gap: 8px;
    }
    input {
      flex: none;
      width: 20px;
      height: 20px;
      margin: 0;
      accent-color: var(--mat-sys-primary);
    }
    .tf-tag {
      white-space: normal;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ModeChoice {
  protected readonly draft = inject(RoomDraft);
  protected readonly modes = LIVE_MODES;
  protected readonly suitedCount = suitedCount;
}
