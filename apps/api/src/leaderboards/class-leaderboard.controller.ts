import { Controller, Get } from '@nestjs/common';
import { classLeaderboardSchema, type ClassLeaderboard } from '@teneffus/contracts';
import { DataSource } from 'typeorm';
import { SignedIn, type Caller } from '../accounts/caller';
import { findHerClass } from '../classes/class-rows';
import { Route } from '../http/route';
import { Id } from '../http/validation';
import { AsPupil, type PupilCaller } from '../pupils/pupil-caller';
import { classLeaderboard } from './class-leaderboard';

@Controller('api/v1')
export class ClassLeaderboardController {
  constructor(private readonly dataSource: DataSource) {}

  @Get('pupil/leaderboard')
  @Route("See this week's best in my class, and my own place", { access: 'pupil', gives: classLeaderboardSchema })
  forPupil(@AsPupil() { pupil, schoolClass }: PupilCaller): Promise<ClassLeaderboard> {
    return classLeaderboard(this.dataSource.manager, schoolClass, pupil.id);
  }

  @Get('classes/:id/leaderboard')
  @Route("See this week's best in a class, as its pupils do", { gives: classLeaderboardSchema })
  async forTeacher(@SignedIn() { user }: Caller, @Id() id: string): Promise<ClassLeaderboard> {
    const { manager } = this.dataSource;
    return classLeaderboard(manager, await findHerClass(manager, user.id, id), null);
  }
}
