import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { LiveRoom } from '@teneffus/client/live';
import type { RoomOptions } from '@teneffus/contracts';
import { Hosting } from '../hosting';

/** The room's options, and its teams while they can still change. */
@Component({
  selector: 'tf-room-switches',
  imports: [TranslocoPipe],
  template: `
    @if (live.room(); as room) {
      @for (option of options(); track option) {
        <button
          type="button"
          role="switch"
          [attr.data-testid]="'option-' + option"
          [attr.aria-checked]="room[option]"
          (click)="set(option, !room[option])"
        >
          <span>
            {{ 'host.options.' + option + '.name' | transloco }}
            <small>{{ 'host.options.' + option + '.hint' | transloco }}</small>
          </span>
          <i></i>
        </button>
      }
      @if (teamCounts().length > 0) {
        <p id="team-counts">
          {{ 'host.teams.title' | transloco }} <small>{{ 'host.teams.hint' | transloco }}</small>
        </p>
        <div role="group" aria-labelledby="team-counts">
          @for (count of teamCounts(); track count) {
            <button
              type="button"
              class="tf-choice"
              [attr.data-testid]="'teams-' + count"
              [attr.aria-pressed]="count === room.teamCount"
              (click)="live.send({ type: 'form-teams', count })"
            >
              {{ (count === 0 ? 'host.teams.none' : 'host.teams.count') | transloco: { count } }}
            </button>
          }
        </div>
      }
    }
  `,
  styles: `
    @use '../switch';
    @use 'fields';

    @include switch.knob;

    :host {
      display: grid;
      grid-auto-rows: max-content;
      gap: 0.5rem;
      overflow-y: auto;
    }
    button {
      outline-offset: -0.25rem;
    }
    [role='switch'] {
      display: flex;
      align-items: center;
      justify-content: space-between;
      gap: 0.8rem;
      min-height: var(--tf-target);
      padding: 0.6rem 1rem;
      border: 0;
      border-radius: 1rem;
      background: #1b2066;
      color: inherit;
      font: inherit;
      line-height: 1.2;
      text-align: left;
      cursor: pointer;
    }
    small {
      @include fields.small-print;
      display: block;
    }
    p {
      margin-top: 0.6rem;
    }
    div {
      display: grid;
      grid-template-columns: repeat(3, 1fr);
      gap: 0.5rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoomSwitches {
  protected readonly live = inject(LiveRoom);
  private readonly hosting = inject(Hosting);

  protected readonly options = computed(() => {
    const room = this.live.room();
    const options: (keyof RoomOptions)[] = ['isLocked'];
    // Without a class list, a nickname is the only way in.
    if (room?.className) options.push('allowsNicknames');
    if (room?.allowsNicknames) options.push('generatesNames');
    if (this.hosting.traits()?.canHideQuestion) options.push('showsQuestion');
    return options;
  });
  protected readonly teamCounts = computed(() =>
    this.hosting.stage() === 'lobby' ? (this.hosting.traits()?.teamCounts ?? []) : [],
  );

  protected set(option: keyof RoomOptions, isOn: boolean): void {
    this.live.send({ type: 'options', options: { [option]: isOn } });
  }
}
