import type { EntityManager } from 'typeorm';
import { SchoolRow, THE_SCHOOL } from './school.entity';

export async function schoolTimeZone(manager: EntityManager): Promise<string> {
  return (await manager.findOneByOrFail(SchoolRow, THE_SCHOOL)).timeZone;
}

/** As `2026-12-25`. */
export function dayIn(timeZone: string, at: Date): string {
  return at.toLocaleDateString('sv', { timeZone });
}

export async function schoolToday(manager: EntityManager): Promise<string> {
  return dayIn(await schoolTimeZone(manager), new Date());
}
