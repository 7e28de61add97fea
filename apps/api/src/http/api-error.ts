import type { ErrorBody, ErrorCode } from '@teneffus/contracts';

/** A refusal with a stable code. Its status follows from the code. */
export class ApiError extends Error {
  readonly body: ErrorBody;

  constructor(code: ErrorCode, message: string, details: Pick<ErrorBody, 'issues' | 'retryAfterSeconds'> = {}) {
    super(message);
    this.body = { code, message, ...details };
  }
}

/** Also for a record that exists and is somebody else's, so that the answer gives nothing away. */
export function notFound(what: string): ApiError {
  return new ApiError('not-found', `No such ${what}`);
}
