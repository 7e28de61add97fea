import type { ValidatorFn } from '@angular/forms';
import type { ZodType } from 'zod';

/** Checks a field with the schema that the server will use, so the two can't disagree. */
export function fits(schema: ZodType): ValidatorFn {
  return ({ value }) => (schema.safeParse(value).success ? null : { schema: true });
}
