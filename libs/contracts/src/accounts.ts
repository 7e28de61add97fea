import * as z from 'zod';
import { idSchema, lineSchema, timestampSchema } from './common';

export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 200;
export const MAX_NAME_LENGTH = 80;
export const USERNAME_PATTERN = /^[\p{L}\p{N}._@-]{2,64}$/u;

/** A signed-in request that changes something carries the session's `csrfToken` in this header. */
export const CSRF_HEADER = 'x-csrf-token';

/** Matched by `searchKey`, so `IŞIK`, `ışık` and `isik` are one account. */
export const usernameSchema = lineSchema(64).regex(USERNAME_PATTERN);
export const newPasswordSchema = z.string().min(MIN_PASSWORD_LENGTH).max(MAX_PASSWORD_LENGTH);
const givenPasswordSchema = z.string().min(1).max(MAX_PASSWORD_LENGTH);
const displayNameSchema = lineSchema(MAX_NAME_LENGTH);
const roleSchema = z.enum(['admin', 'teacher']);
export type Role = z.infer<typeof roleSchema>;

export const userSchema = z.object({
  id: idSchema,
  username: z.string(),
  displayName: z.string(),
  role: roleSchema,
  disabled: z.boolean(),
  lastSignInAt: timestampSchema.nullable(),
});
export type User = z.infer<typeof userSchema>;

export const schoolSchema = z.object({
  /** The address in links and on printed keys, with no closing slash. Null until an admin confirms one. */
  publicUrl: z.string().nullable(),
  /** True when the PUBLIC_URL setting decides it. */
  publicUrlFixed: z.boolean(),
  /** The server's addresses on its networks, for an admin to choose from. Empty for a teacher. */
  suggestedUrls: z.array(z.string()),
});
export type School = z.infer<typeof schoolSchema>;

export const updateSchoolSchema = z.object({ publicUrl: lineSchema(200).pipe(z.url({ protocol: /^https?$/ })) });
export type UpdateSchool = z.infer<typeof updateSchoolSchema>;

/** An IANA name, such as `Europe/Istanbul`. */
export const schoolTimeZoneSchema = z.object({ timeZone: lineSchema(64) });
export type SchoolTimeZone = z.infer<typeof schoolTimeZoneSchema>;

export const sessionSchema = z.object({ user: userSchema, csrfToken: z.string(), school: schoolSchema });
export type Session = z.infer<typeof sessionSchema>;

export const signInSchema = z.object({
  username: lineSchema(64),
  password: givenPasswordSchema,
  /** Off on shared computers: the session then ends with the browser, and within a school day. */
  remember: z.boolean().default(false),
});
export type SignIn = z.input<typeof signInSchema>;

export const updateAccountSchema = z.object({ displayName: displayNameSchema });
export type UpdateAccount = z.infer<typeof updateAccountSchema>;

export const changePasswordSchema = z.object({ currentPassword: givenPasswordSchema, newPassword: newPasswordSchema });
export type ChangePassword = z.infer<typeof changePasswordSchema>;

export const updateUserSchema = z.object({ disabled: z.boolean().optional(), role: roleSchema.optional() });
export type UpdateUser = z.infer<typeof updateUserSchema>;

/** A one-time link is `<public address>/console/welcome#<token>`. The fragment keeps the token out of logs. */
export const issuedLinkSchema = z.object({ token: z.string(), expiresAt: timestampSchema });
export type IssuedLink = z.infer<typeof issuedLinkSchema>;

export const linkTokenSchema = z.object({ token: lineSchema(200) });
export type LinkToken = z.infer<typeof linkTokenSchema>;

export const linkInfoSchema = z.object({
  kind: z.enum(['setup', 'invitation', 'reset']),
  username: z.string().nullable(),
  displayName: z.string().nullable(),
});
export type LinkInfo = z.infer<typeof linkInfoSchema>;

/** A reset link needs only the password. The other kinds create an account, and need all of it. */
export const redeemLinkSchema = linkTokenSchema.extend({
  password: newPasswordSchema,
  username: usernameSchema.optional(),
  displayName: displayNameSchema.optional(),
});
export type RedeemLink = z.infer<typeof redeemLinkSchema>;

export const createInvitationSchema = z.object({ displayName: displayNameSchema });
export type CreateInvitation = z.infer<typeof createInvitationSchema>;

export const invitationSchema = z.object({ id: idSchema, displayName: z.string(), expiresAt: timestampSchema });
export type Invitation = z.infer<typeof invitationSchema>;
