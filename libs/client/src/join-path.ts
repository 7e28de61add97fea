/** Under the site's root. The key is in the fragment, which a browser sends to no server and no proxy. */
export const joinPath = (kind: 'card' | 'lesson', key: string) => `join#${kind}=${key}`;

/** A pupil's page in a live room, or the host's, on the board or on her own device as the key says. */
export const roomPath = (page: 'room' | 'host', pin: string, key: string) => `${page}#${pin}.${key}`;
