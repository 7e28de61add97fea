import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { MatIcon } from '@angular/material/icon';

/** One game to choose in a radio group. What it contains stands under its pitch. */
@Component({
  selector: 'tf-game-option',
  imports: [MatIcon],
  template: `
    <label class="tf-card" [class.chosen]="isChosen()">
      <mat-icon class="tf-game-icon">{{ icon() }}</mat-icon>
      <span>
        <strong>{{ name() }}</strong>
        <small class="tf-muted">{{ pitch() }}</small>
        <ng-content />
      </span>
      <input type="radio" name="game" [checked]="isChosen()" (change)="chosen.emit()" />
    </label>
  `,
  styles: `
    :host {
      display: grid;
    }
    label {
      display: flex;
      align-items: center;
      gap: 14px;
      padding-block: 14px;
      cursor: pointer;
    }
    .chosen {
      border-color: var(--mat-sys-primary);
      box-shadow: 0 0 0 2px var(--mat-sys-primary);
    }
    span {
      display: grid;
      flex: 1;
      justify-items: start;
      gap: 2px;
    }
    strong {
      font-size: 18px;
      font-weight: 800;
    }
    small {
      font-size: 14px;
    }
    input {
      flex: none;
      width: 20px;
      height: 20px;
      accent-color: var(--mat-sys-primary);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameOption {
  readonly icon = input.required<string>();
  readonly name = input.required<string>();
  readonly pitch = input.required<string>();
  readonly isChosen = input.required<boolean>();
  readonly chosen = output();
}
