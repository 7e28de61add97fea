import { Controller, Get, Post } from '@nestjs/common';
import { cardSchema, pageSchema, type Card, type Page } from '@teneffus/contracts';
import { SignedIn, type Caller } from '../accounts/caller';
import { Route } from '../http/route';
import { Id } from '../http/validation';
import { CardsService } from './cards.service';

@Controller('api/v1')
export class CardsController {
  constructor(private readonly cards: CardsService) {}

  @Get('classes/:id/cards')
  @Route("List my class's sign-in cards, in school-number order", { gives: pageSchema(cardSchema) })
  list(@SignedIn() { user }: Caller, @Id() id: string): Promise<Page<Card>> {
    return this.cards.list(user.id, id);
  }

  @Post('pupils/:id/card')
  @Route("Replace a pupil's card, which signs her out everywhere", { gives: cardSchema })
  replace(@SignedIn() { user }: Caller, @Id() id: string): Promise<Card> {
    return this.cards.replace(user.id, id);
  }
}
