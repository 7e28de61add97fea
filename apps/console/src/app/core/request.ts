import type { Action } from '@ngrx/store';
import type { ApiFailure } from '@teneffus/client';
import { catchError, map, of, pipe, type OperatorFunction } from 'rxjs';

/** Where one call to the API stands. */
export interface Request {
  pending: boolean;
  failure: ApiFailure | null;
}

export const IDLE: Request = { pending: false, failure: null };
export const PENDING: Request = { pending: true, failure: null };

export function failed(failure: ApiFailure): Request {
  return { pending: false, failure };
}

/** Turns an API call's answer, or its failure, into an action. */
export function toAction<Answer>(
  success: (answer: Answer) => Action,
  failure: (props: { failure: ApiFailure }) => Action,
): OperatorFunction<Answer, Action> {
  return pipe(
    map(success),
    catchError((error: ApiFailure) => of(failure({ failure: error }))),
  );
}

/** A query's fields as URL parameters, without the empty ones. */
export function queryParams(query: Record<string, string | number | undefined>): Record<string, string | number> {
  return Object.fromEntries(Object.entries(query).flatMap(([name, value]) => (value ? [[name, value] as const] : [])));
}
