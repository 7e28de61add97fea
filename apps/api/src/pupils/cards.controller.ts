import { Controller, Get } from '@nestjs/common';
import { cardSchema, pageSchema, type Card, type Page } from '@teneffus/contracts';
import { DataSource } from 'typeorm';
import { SignedIn, type Caller } from '../accounts/caller';
import { findHerClass } from '../classes/class-rows';
import { pupilsOf } from '../classes/pupil-rows';
import { Route } from '../http/route';
import { Id } from '../http/validation';

@Controller('api/v1')
export class CardsController {
  constructor(private readonly dataSource: DataSource) {}

  @Get('classes/:id/cards')
  @Route("List my class's sign-in cards, in school-number order", { gives: pageSchema(cardSchema) })
  async list(@SignedIn() { user }: Caller, @Id() id: string): Promise<Page<Card>> {
    const { manager } = this.dataSource;
    await findHerClass(manager, user.id, id);
    const items = (await pupilsOf(manager, id)).map((pupil) => ({ pupilId: pupil.id, code: pupil.cardCode }));
    return { items, total: items.length };
  }
}
