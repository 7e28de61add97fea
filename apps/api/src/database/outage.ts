import { causeOf, codeOf } from '../command-failure';

// Network errors, then Postgres's classes for a lost connection, a shutdown and exhausted resources.
const OUTAGE_CODE =
  /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN|08...|57P..|53...)$/;
// `pg` and TypeORM give these no code.
const OUTAGE_MESSAGE =
  /Connection terminated|timeout exceeded when trying to connect|not queryable|Query runner already released/;

/** Postgres's code, then the system's. */
export function isDiskFull(error: unknown): boolean {
  return ['53100', 'ENOSPC', 'EDQUOT'].includes(codeOf(error));
}

/** Whether an error means that the database is away, and not that the request or the code is wrong. */
export function isOutage(error: unknown): boolean {
  return OUTAGE_CODE.test(codeOf(error)) || OUTAGE_MESSAGE.test(causeOf(error));
}
