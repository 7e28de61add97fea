import { computed, effect, inject, linkedSignal, type Signal } from '@angular/core';
import { LiveRoom } from '@teneffus/client/live';

export type Delivery = 'sending' | 'arrived' | 'late' | 'refused';

/** Long enough to read, and gone before it could be taken for news of the next answer. */
const NEWS_FOR_MS = 4000;

/** What became of her latest move. `state` is null until she makes one. */
export function trackDelivery(): { state: Signal<Delivery | null>; isNews: Signal<boolean> } {
  const room = inject(LiveRoom);
  const state = computed((): Delivery | null => {
    if (room.pending().some(({ type }) => type === 'move')) return 'sending';
    const refusal = room.lastRefusal();
    if (refusal?.command.type === 'move') return /late|over/.test(refusal.reason) ? 'late' : 'refused';
    return room.lastSettled()?.type === 'move' ? 'arrived' : null;
  });

  const isNews = linkedSignal({ source: () => [state(), room.lastSettled()], computation: ([now]) => now !== null });
  effect((onCleanup) => {
    if (!room.lastSettled() || state() === 'sending') return;
    const timer = setTimeout(() => isNews.set(false), NEWS_FOR_MS);
    onCleanup(() => clearTimeout(timer));
  });

  return { state, isNews };
}
