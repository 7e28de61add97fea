import type { EntityManager } from 'typeorm';
import { SchoolRow, THE_SCHOOL } from './school.entity';

export async function schoolTimeZone(manager: EntityManager): Promise<string> {
  return (await manager.findOneByOrFail(SchoolRow, THE_SCHOOL)).timeZone;
}

/** Making one takes far longer than using it. */
let lastFormat: { timeZone: string; days: Intl.DateTimeFormat } | undefined;

/** As `2026-12-25`. */
export function dayIn(timeZone: string, at: Date): string {
  if (lastFormat?.timeZone !== timeZone) lastFormat = { timeZone, days: new Intl.DateTimeFormat('sv', { timeZone }) };
  return lastFormat.days.format(at);
}

/** Days are worked out both here and in queries, so both must know it. They read an offset like `+03` in opposite ways. */
export async function isTimeZone(manager: EntityManager, name: string): Promise<boolean> {
  try {
    dayIn(name, new Date());
  } catch {
    return false;
  }
  return (await manager.query<unknown[]>('SELECT FROM pg_timezone_names WHERE name = $1', [name])).length > 0;
}

export async function schoolToday(manager: EntityManager): Promise<string> {
  return dayIn(await schoolTimeZone(manager), new Date());
}
