import { Body, Controller, Post } from '@nestjs/common';
import { correctedSchema, correctSchema, type Correct, type Corrected } from '@teneffus/contracts';
import { SignedIn, type Caller } from '../accounts/caller';
import { Route } from '../http/route';
import { CorrectionsService } from './corrections.service';

@Controller('api/v1/corrections')
export class CorrectionsController {
  constructor(private readonly corrections: CorrectionsService) {}

  @Post()
  @Route("Correct a question's key for the pupils of all my classes", { gives: correctedSchema })
  correct(@SignedIn() { user }: Caller, @Body({ schema: correctSchema }) request: Correct): Promise<Corrected> {
    return this.corrections.correct(user.id, request);
  }
}
