import * as z from 'zod';

/** Every error's stable code, with its HTTP status. The apps translate the code. */
export const ERROR_STATUS = {
  'invalid-request': 400,
  'wrong-credentials': 401,
  'not-signed-in': 401,
  'wrong-password': 403,
  'account-disabled': 403,
  'csrf-refused': 403,
  forbidden: 403,
  'not-found': 404,
  'link-invalid': 404,
  'code-unknown': 404,
  'posting-closed': 404,
  'username-taken': 409,
  'last-admin': 409,
  'class-name-taken': 409,
  'number-taken': 409,
  'class-archived': 409,
  'class-changed': 409,
  'class-not-empty': 409,
  'last-teacher': 409,
  'name-taken': 409,
  'set-changed': 409,
  'set-deleted': 409,
  'set-withdrawn': 409,
  'pupils-gone': 409,
  'draft-changed': 409,
  'log-diverged': 409,
  'run-closed': 409,
  'too-many-rooms': 409,
  'code-expired': 410,
  'too-large': 413,
  'unsupported-media-type': 415,
  'not-enough-words': 422,
  'not-enough-questions': 422,
  'set-full': 422,
  'class-full': 422,
  'not-a-picture': 422,
  'picture-too-large': 422,
  'goal-too-high': 422,
  'due-day-passed': 422,
  'due-before-opening': 422,
  'not-publishable': 422,
  'log-refused': 422,
  'log-unfinished': 422,
  'ticket-invalid': 422,
  'nickname-refused': 422,
  'too-many-attempts': 429,
  'internal-error': 500,
  'database-unavailable': 503,
  'disk-full': 503,
  'backup-failed': 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

export const errorBodySchema = z.object({
  code: z.enum(Object.keys(ERROR_STATUS) as [ErrorCode, ...ErrorCode[]]),
  /** English, for developers. */
  message: z.string(),
  /** With `invalid-request`: the first few faults. With a refused year's end: the classes whose names are taken. */
  issues: z.array(z.object({ path: z.string(), message: z.string() })).optional(),
  /** With `too-many-attempts`. */
  retryAfterSeconds: z.int().optional(),
});
export type ErrorBody = z.infer<typeof errorBodySchema>;
