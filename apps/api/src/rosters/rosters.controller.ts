import { Body, Controller, Post } from '@nestjs/common';
import { importRosterSchema, rosterPlanSchema, type ImportRoster, type RosterPlan } from '@teneffus/contracts';
import { SignedIn, type Caller } from '../accounts/caller';
import { Route } from '../http/route';
import { RostersService } from './rosters.service';

@Controller('api/v1/rosters')
export class RostersController {
  constructor(private readonly rosters: RostersService) {}

  @Post()
  @Route('Make or update my classes from their lists, or tell what that would change', { gives: rosterPlanSchema })
  import(
    @SignedIn() { user }: Caller,
    @Body({ schema: importRosterSchema }) request: ImportRoster,
  ): Promise<RosterPlan> {
    return this.rosters.import(user.id, request);
  }
}
