/** A fault that whoever ran the command can mend. It is printed as one line, with no stack. */
export class CommandFailure extends Error {}

/** What a failed system call or connection says, on one line. */
export function causeOf(error: unknown): string {
  // A host with several addresses fails with one error for each, and no message of its own.
  if (error instanceof AggregateError && error.errors.length > 0) return causeOf(error.errors[0]);
  const message = typeof error === 'object' && error !== null && 'message' in error ? error.message : error;
  return String(message).replace(/\s+/g, ' ');
}

/** The `code` of a system or Postgres error. */
export function codeOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : '';
}
