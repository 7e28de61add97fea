import { computed, inject, resource, type ResourceRef, type Type } from '@angular/core';
import { noticeUpgrade } from '@teneffus/client';
import { LiveRoom } from '@teneffus/client/live';
import { MODE_SCREENS } from '../modes/mode-screens';

/** The mode's screen for this device, fetched as soon as the room is known. Null for a remote that has none. */
export function hostScreen(): ResourceRef<Type<unknown> | null | undefined> {
  const live = inject(LiveRoom);
  const loadScreen = computed(() => {
    const room = live.room();
    if (!room) return undefined;
    return MODE_SCREENS[room.mode][room.role] ?? null;
  });
  return resource({
    params: loadScreen,
    loader: async ({ params: load }) => (await load?.().catch(noticeUpgrade)) ?? null,
  });
}
