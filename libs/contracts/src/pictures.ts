import * as z from 'zod';

export const pictureIdSchema = z.string().regex(/^[0-9a-f]{64}$/);

/** The file's bytes. Its type is read from them. */
export const uploadPictureSchema = z.object({ base64: z.string() });
export type UploadPicture = z.infer<typeof uploadPictureSchema>;

export const storedPictureSchema = z.object({ id: pictureIdSchema, width: z.int(), height: z.int() });
export type StoredPicture = z.infer<typeof storedPictureSchema>;
