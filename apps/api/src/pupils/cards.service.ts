import { Injectable } from '@nestjs/common';
import type { Card, Page } from '@teneffus/contracts';
import { DataSource } from 'typeorm';
import { findHerClass, lockHerClass } from '../classes/class-rows';
import { PupilRow } from '../classes/class.entities';
import { findHerPupil, pupilsOf } from '../classes/pupil-rows';
import { drawCards } from './cards';
import { PupilSessionRow } from './sign-in.entities';

const toCard = ({ id, cardCode, cardKey }: PupilRow): Card => ({ pupilId: id, code: cardCode, key: cardKey });

@Injectable()
export class CardsService {
  constructor(private readonly dataSource: DataSource) {}

  async list(userId: string, classId: string): Promise<Page<Card>> {
    const { manager } = this.dataSource;
    await findHerClass(manager, userId, classId);
    const items = (await pupilsOf(manager, classId)).map(toCard);
    return { items, total: items.length };
  }

  replace(userId: string, pupilId: string): Promise<Card> {
    return this.dataSource.transaction(async (manager) => {
      const { classId } = await findHerPupil(manager, userId, pupilId);
      await lockHerClass(manager, userId, classId);
      for (const card of await drawCards(manager, [{}])) await manager.update(PupilRow, pupilId, card);
      await manager.delete(PupilSessionRow, { pupilId });
      return toCard(await manager.findOneByOrFail(PupilRow, { id: pupilId }));
    });
  }
}
