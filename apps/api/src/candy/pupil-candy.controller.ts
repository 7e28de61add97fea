import { Body, Controller, Get, Post } from '@nestjs/common';
import { candyBestsSchema, candyTicketsSchema, candyWinSchema } from '@teneffus/contracts';
import type { CandyBests, CandyTickets, CandyWin } from '@teneffus/contracts';
import { Route } from '../http/route';
import { AsPupil, type PupilCaller } from '../pupils/pupil-caller';
import { PupilCandyService } from './pupil-candy.service';

@Controller('api/v1/pupil/candy')
export class PupilCandyController {
  constructor(private readonly candy: PupilCandyService) {}

  @Get()
  @Route('Read my stars in the candy game', { access: 'pupil', gives: candyBestsSchema })
  bests(@AsPupil() { pupil }: PupilCaller): Promise<CandyBests> {
    return this.candy.bests(pupil.id);
  }

  @Post('tickets')
  @Route('Draw the seeds of my next twenty runs', { access: 'pupil', gives: candyTicketsSchema })
  tickets(@AsPupil() { pupil }: PupilCaller): CandyTickets {
    return this.candy.issueTickets(pupil.id);
  }

  @Post('wins')
  @Route('Store a won level by its log, for the pupil whose ticket it has. Safe to repeat', { access: 'anyone' })
  store(@Body({ schema: candyWinSchema }) win: CandyWin): Promise<void> {
    return this.candy.storeOnce(win);
  }
}
