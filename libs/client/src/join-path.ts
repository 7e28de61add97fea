/** Under the site's root. The key is in the fragment, which a browser sends to no server and no proxy. */
export const joinPath = (kind: 'card' | 'lesson', key: string) => `join#${kind}=${key}`;
