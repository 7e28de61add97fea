import { Param, StandardSchemaValidationPipe } from '@nestjs/common';
import { idSchema } from '@teneffus/contracts';
import { ApiError, notFound } from './api-error';

const ISSUES_SHOWN = 10;

export function validationPipe(): StandardSchemaValidationPipe {
  return new StandardSchemaValidationPipe({
    exceptionFactory: (found) => {
      const issues = found.slice(0, ISSUES_SHOWN).map(({ path = [], message }) => ({
        path: path.map((step) => String(typeof step === 'object' ? step.key : step)).join('.'),
        message,
      }));
      const [first] = issues;
      return new ApiError('invalid-request', [first?.path, first?.message].filter(Boolean).join(': '), { issues });
    },
  });
}

/** The route's `:id`. Text that cannot be an id names no record. */
export function Id(): ParameterDecorator {
  return Param('id', {
    transform(value: unknown): string {
      const id = idSchema.safeParse(value).data;
      if (!id) throw notFound('record');
      return id.toLowerCase();
    },
  });
}
