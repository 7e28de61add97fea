import { Body, Controller, Get, Post } from '@nestjs/common';
import { lateTurnSchema, pupilCampaignSchema, snapshotSchema, startPlaySchema, turnSchema } from '@teneffus/contracts';
import type { LateTurn, PupilCampaign, Snapshot, StartPlay, Turn } from '@teneffus/contracts';
import { Route } from '../http/route';
import { Id } from '../http/validation';
import { AsPupil, type PupilCaller } from '../pupils/pupil-caller';
import { PlayService } from './play.service';

@Controller('api/v1/pupil')
export class PlayController {
  constructor(private readonly play: PlayService) {}

  @Post('runs')
  @Route('Go on with my game, or begin one', { access: 'pupil', gives: snapshotSchema })
  start(@AsPupil() { pupil }: PupilCaller, @Body({ schema: startPlaySchema }) request: StartPlay): Promise<Snapshot> {
    return this.play.start(pupil.id, request);
  }

  @Get('runs/:id')
  @Route('See my game as it stands', { access: 'pupil', gives: snapshotSchema })
  read(@AsPupil() { pupil }: PupilCaller, @Id() id: string): Promise<Snapshot> {
    return this.play.read(pupil.id, id);
  }

  @Post('runs/:id/turns')
  @Route('Take a turn in my game', { access: 'pupil', gives: snapshotSchema })
  takeTurn(
    @AsPupil() { pupil }: PupilCaller,
    @Id() id: string,
    @Body({ schema: turnSchema }) turn: Turn,
  ): Promise<Snapshot> {
    return this.play.takeTurn(pupil.id, id, turn);
  }

  @Post('late-turns')
  @Route('Deliver the turn that a dropped connection held back, by its receipt', { access: 'anyone' })
  takeLateTurn(@Body({ schema: lateTurnSchema }) turn: LateTurn): Promise<void> {
    return this.play.takeLateTurn(turn);
  }

  @Get('campaign')
  @Route("Read my battle's checkpoint and bestiary", { access: 'pupil', gives: pupilCampaignSchema })
  campaign(@AsPupil() { pupil }: PupilCaller): Promise<PupilCampaign> {
    return this.play.campaign(pupil.id);
  }
}
