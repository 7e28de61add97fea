import { Controller, Delete } from '@nestjs/common';
import { Route } from '../http/route';
import { Id } from '../http/validation';
import { Leaderboards } from './leaderboards.service';

@Controller('api/v1/leaderboard-entries')
export class LeaderboardsController {
  constructor(private readonly leaderboards: Leaderboards) {}

  @Delete(':id')
  @Route('Take an entry off its leaderboard. Any teacher may')
  remove(@Id() id: string): Promise<void> {
    return this.leaderboards.remove(id);
  }
}
