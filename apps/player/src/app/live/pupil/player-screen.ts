import { computed, effect, inject, signal, type Type } from '@angular/core';
import { noticeUpgrade } from '@teneffus/client';
import { LiveRoom } from '@teneffus/client/live';
import { MODE_SCREENS } from '../modes/mode-screens';

/** Fetches the mode's screen while she is still in the lobby, and after a failure again whenever the link comes back. */
export function playerScreen() {
  const room = inject(LiveRoom);
  const mode = computed(() => room.room()?.mode);
  const component = signal<Type<unknown> | null>(null);
  const hasFailed = signal(false);

  effect(() => {
    const [name, link] = [mode(), room.link()];
    if (!name || component() || link !== 'online') return;
    hasFailed.set(false);
    MODE_SCREENS[name]
      .player()
      .catch(noticeUpgrade)
      .then(
        (loaded) => component.set(loaded),
        () => hasFailed.set(true),
      );
  });

  return { component: component.asReadonly(), hasFailed: hasFailed.asReadonly() };
}
