import { cleanLine, MAX_CHOICE_LENGTH, MAX_CHOICES } from '@teneffus/questions';
import * as z from 'zod';

// Otherwise zod compiles its parsers with `new Function`, which the content security policy forbids.
z.config({ jitless: true });

export const idSchema = z.uuid();
export const timestampSchema = z.iso.datetime();

/** A name or title. Cleaning also drops what Postgres cannot store: NUL and half an emoji. */
export const lineSchema = (maxLength: number, minLength = 1) =>
  z.string().max(maxLength, { abort: true }).overwrite(cleanLine).min(minLength);

/** Never cleaned, since a choice is compared exactly. What Postgres cannot store is refused. */
export const typedSchema = (maxLength: number) =>
  z
    .string()
    .max(maxLength, { abort: true })
    .regex(/^[^\0\p{Cs}]*$/u);

/** An answer to a question of any type. */
export const givenSchema = typedSchema(MAX_CHOICES * (MAX_CHOICE_LENGTH + 1));

export const within = ({ min, max }: { min: number; max: number }) => z.int().min(min).max(max);

/** An oversized list is cut to one item too many before its items are read, so that refusing it is quick. */
export const listSchema = <Item extends z.ZodType>(item: Item, max: number, min = 0) =>
  z.preprocess(
    (value) => (Array.isArray(value) ? (value as unknown[]).slice(0, max + 1) : value),
    z.array(item).min(min).max(max),
  );

export const isDistinct = (ids: readonly string[]) => new Set(ids).size === ids.length;

export const MAX_PAGE_SIZE = 100;

export const pageQuerySchema = z.object({
  page: z.coerce.number().int().min(1).max(1_000_000).default(1),
  pageSize: z.coerce.number().int().min(1).max(MAX_PAGE_SIZE).default(25),
});
export type PageQuery = z.infer<typeof pageQuerySchema>;

export const pageSchema = <Item extends z.ZodType>(item: Item) => z.object({ items: z.array(item), total: z.int() });

export interface Page<Item> {
  items: Item[];
  total: number;
}
