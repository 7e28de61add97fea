import { randomUUID } from 'node:crypto';
import type { Card, ClassDetail, Page } from '@teneffus/contracts';
import type { Client } from './client';

/** A new class of made-up pupils, numbered from 1. The cards are in the pupils' order. */
export async function seatClass(
  teacher: Client,
  pupilCount: number,
  name = `5/${randomUUID().slice(0, 8)}`,
): Promise<{ schoolClass: ClassDetail; cards: Card[] }> {
  const pupils = Array.from({ length: pupilCount }, (_, place) => ({
    number: String(place + 1),
    firstName: `Öğrenci${place + 1}`,
    lastName: 'Uydurma',
  }));
  const schoolClass = await teacher.call<ClassDetail>('POST', 'classes', { name, pupils });
  const { items: cards } = await teacher.call<Page<Card>>('GET', `classes/${schoolClass.id}/cards`);
  return { schoolClass, cards };
}
