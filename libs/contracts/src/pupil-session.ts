import * as z from 'zod';
import { pupilSettingsSchema } from './classes';
import { idSchema, timestampSchema } from './common';

export const CARD_CODE_LENGTH = 8;

const secretSchema = z.string().regex(/^[\w-]{1,100}$/);

/** The handle of the session that this browser had before. Signing in ends it. */
export const replacesSchema = z.object({ replaces: secretSchema.optional() });
export type Replaces = z.infer<typeof replacesSchema>;

export const cardSignInSchema = z.union([
  replacesSchema.extend({ code: z.string().regex(new RegExp(`^[0-9]{${CARD_CODE_LENGTH}}$`)) }),
  replacesSchema.extend({ key: secretSchema }),
]);
export type CardSignIn = z.infer<typeof cardSignInSchema>;

/** Signing in is an open route, so its answer names nobody. */
export const pupilTokenSchema = z.object({
  token: z.string(),
  /** Ends this session when it is sent as `replaces`, and can do nothing else. So a shared browser may keep it. */
  handle: z.string(),
  expiresAt: timestampSchema,
});
export type PupilToken = z.infer<typeof pupilTokenSchema>;

export const pupilSessionSchema = z.object({
  id: idSchema,
  firstName: z.string(),
  lastName: z.string(),
  className: z.string(),
  settings: pupilSettingsSchema,
  isInLesson: z.boolean(),
});
export type PupilSession = z.infer<typeof pupilSessionSchema>;

/** The code is for typing, and the key is in the QR link. */
export const cardSchema = z.object({ pupilId: idSchema, code: z.string(), key: z.string() });
export type Card = z.infer<typeof cardSchema>;
