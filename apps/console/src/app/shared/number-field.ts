import type { ValidatorFn } from '@angular/forms';
import { NUMBER_MARKS, readNumber, type Language } from '@teneffus/questions';
import type { ZodType } from 'zod';

// Numbers are typed in text fields: a number field takes a comma or a dot by the browser's language, not the page's.

export function numberIn(text: string, language: Language): number {
  return Number(readNumber(text, language) ?? NaN);
}

export function numberAsTyped(value: number, language: Language): string {
  return String(value).replace('.', NUMBER_MARKS[language].decimal);
}

export function numberFits(schema: ZodType, language: () => Language): ValidatorFn {
  return ({ value }) => (schema.safeParse(numberIn(String(value), language())).success ? null : { schema: true });
}
