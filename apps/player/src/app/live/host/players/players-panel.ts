import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  Injector,
  signal,
} from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Seat } from '@teneffus/engine';
import { Avatar, LiveWords, TeamEmblem } from '@teneffus/ui/live';
import { Hosting } from '../hosting';
import { findPlayers } from './find-players';
import { PlayerEditor } from './player-editor';
import { RoomSwitches } from './room-switches';

/** Who is in the room, and who else may come in. */
@Component({
  selector: 'tf-players-panel',
  imports: [Avatar, PlayerEditor, RoomSwitches, TeamEmblem, TranslocoPipe],
  templateUrl: './players-panel.html',
  styleUrl: './players-panel.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayersPanel {
  protected readonly hosting = inject(Hosting);
  protected readonly words = inject(LiveWords);
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly injector = inject(Injector);

  protected readonly query = signal('');
  protected readonly chosenSeat = signal<Seat | null>(null);
  protected readonly chosen = computed(() => this.hosting.players().find(({ seat }) => seat === this.chosenSeat()));
  protected readonly found = computed(() => findPlayers(this.hosting.players(), this.query()));

  protected backToList(seat: Seat): void {
    this.chosenSeat.set(null);
    afterNextRender(() => this.element.querySelector<HTMLElement>(`[data-seat="${seat}"]`)?.focus(), {
      injector: this.injector,
    });
  }
}
