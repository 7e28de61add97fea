import { computed, inject, type Signal } from '@angular/core';
import { isLocalOnly, roomPath, SITE_ROOT } from '@teneffus/client';
import { LiveRoom } from '@teneffus/client/live';

export interface WaysIn {
  pin: string;
  /** Where the PIN is typed. */
  address: string;
  /** What the QR code holds. */
  link: string;
  isLocalOnly: boolean;
}

/** At the school's address, or at this page's own while the admin has confirmed none. */
export function waysIn(): Signal<WaysIn | null> {
  const { invitation } = inject(LiveRoom);
  const here = inject(SITE_ROOT).slice(0, -1);
  return computed(() => {
    const invited = invitation();
    if (!invited) return null;
    const url = invited.publicUrl ?? here;
    return {
      pin: invited.pin,
      // A browser assumes `http://`, which is seven keys fewer for a child.
      address: `${url.replace(/^http:\/\//, '')}/join`,
      link: `${url}/${roomPath('room', invited.pin, invited.joinKey)}`,
      isLocalOnly: isLocalOnly(url),
    };
  });
}
