/** The console shrinks a picture to fit this square before it sends it. */
export const PICTURE_SIDE = 1280;

/** What the server stores. SVG is not among them, because it can hold scripts. */
export const PICTURE_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'image/gif'] as const;
export type PictureType = (typeof PICTURE_TYPES)[number];
export const MAX_PICTURE_BYTES = 2 ** 20;
export const MAX_PICTURE_SIDE = 2048;

/** Relative to the installation's root. */
export const picturePath = (id: string) => `api/v1/pictures/${id}`;
