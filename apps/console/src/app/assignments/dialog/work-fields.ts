import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { MatRadioModule } from '@angular/material/radio';
import { TranslocoPipe } from '@jsverse/transloco';
import { ASSIGNED_GAMES } from '@teneffus/contracts';
import { SetPicker } from '../../games/prepare/set-picker';
import { SkillSelect } from '../../shared/skill-select';
import { GAME_ICONS } from '../game-icons';
import type { AssignmentDraft } from './assignment-draft';

/** The game, and where its questions come from. */
@Component({
  selector: 'tf-work-fields',
  imports: [MatButton, MatIcon, MatRadioModule, SetPicker, SkillSelect, TranslocoPipe],
  template: `
    @let form = draft();
    <h3 id="assigned-game">{{ 'assignments.form.game' | transloco }}</h3>
    <div class="tiles" role="radiogroup" aria-labelledby="assigned-game">
      @for (game of games; track game) {
        <label [class.chosen]="game === form.game()">
          <mat-icon>{{ icons[game] }}</mat-icon>
          <strong>{{ 'assignments.games.' + game | transloco }}</strong>
          <input type="radio" name="game" [checked]="game === form.game()" (change)="form.chooseGame(game)" />
        </label>
      }
    </div>
    @if (form.game() === 'battle') {
      <mat-radio-group
        [attr.aria-label]="'assignments.form.source' | transloco"
        [value]="form.prefersSkills()"
        (change)="form.prefersSkills.set($event.value)"
      >
        <mat-radio-button [value]="true">{{ 'assignments.form.fromSkills' | transloco }}</mat-radio-button>
        <mat-radio-button [value]="false">{{ 'assignments.form.fromSet' | transloco }}</mat-radio-button>
      </mat-radio-group>
    }
    <div class="pair">
      @switch (form.source()) {
        @case ('set') {
          <tf-set-picker [set]="form.set()" (setChange)="form.chooseSet($event)" />
        }
        @case ('skills') {
          <tf-skill-select [(skills)]="form.skills" />
        }
        @default {
          <p class="tf-muted">{{ 'assignments.form.noQuestions' | transloco }}</p>
        }
      }
    </div>
    @let count = form.askable();
    @if (count === 0) {
      <small class="tf-tone-warning" role="status">{{ 'assignments.gaps.questions' | transloco }}</small>
    } @else if (count) {
      <small class="tf-muted">
        @if (form.questionIds()) {
          {{ 'assignments.form.chosen' | transloco: { count } }}
          <button matButton (click)="form.questionIds.set(null)">{{ 'assignments.form.wholeSet' | transloco }}</button>
        } @else {
          {{ 'assignments.form.askable' | transloco: { count } }}
        }
      </small>
    }
  `,
  styleUrl: './fields.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WorkFields {
  readonly draft = input.required<AssignmentDraft>();

  protected readonly games = ASSIGNED_GAMES;
  protected readonly icons = GAME_ICONS;
}
