import type { ErrorBody, ErrorCode } from '@teneffus/contracts';

/** `offline` stands for any answer that did not come from Teneffüs: no network, a proxy's page, a timeout. */
export type FailureCode = ErrorCode | 'offline';

export interface ApiFailure extends Omit<Partial<ErrorBody>, 'code'> {
  code: FailureCode;
}

/** Reads the body of a failed response, whatever it is. */
export function failureFrom(body: unknown): ApiFailure {
  const isOurs =
    typeof body === 'object' && body !== null && 'code' in body && typeof body.code === 'string' && 'message' in body;
  return isOurs ? (body as ErrorBody) : { code: 'offline' };
}
