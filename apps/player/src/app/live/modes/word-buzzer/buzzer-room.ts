import { computed, inject, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { LiveRoom } from '@teneffus/client/live';
import type { WordEvent } from '@teneffus/games/word';
import type { BuzzerEvent, BuzzerMove, BuzzerView } from '@teneffus/games/word/buzzer';
import { filter, map } from 'rxjs';

type BuzzerRoom = LiveRoom<BuzzerView, WordEvent | Pick<BuzzerEvent, 'type'>, BuzzerMove>;

/** The others would drown these when they come together. The podium has its own fanfare. */
const STAGED: readonly string[] = ['letter-opened', 'guess-started', 'word-ended', 'verdict-flipped'];

export const injectBuzzerRoom = () => inject<BuzzerRoom>(LiveRoom);

/** The latest event that has a light or a sound. Call it in an injection context. */
export function stagedEvents({ events$ }: BuzzerRoom): Signal<WordEvent[] | undefined> {
  return toSignal(
    events$.pipe(
      filter((event): event is WordEvent => STAGED.includes(event.type)),
      map((event) => [event]),
    ),
  );
}

export const namesBySeat = (room: BuzzerRoom) => computed(() => room.players().map(({ name }) => name));
