import { Body, Controller, Delete, Get, Put } from '@nestjs/common';
import { postingSchema, setPostingSchema, type Posting, type SetPosting } from '@teneffus/contracts';
import { Route } from '../http/route';
import { PostedScores } from './posted-scores';

const GIVES_POSTING = { access: 'admin', gives: postingSchema } as const;

@Controller('api/v1/posted-scores')
export class PostingController {
  constructor(private readonly scores: PostedScores) {}

  @Get()
  @Route('Whether POST /api/leaderboard is open', GIVES_POSTING)
  describe(): Promise<Posting> {
    return this.scores.describe();
  }

  @Put()
  @Route('Open or close POST /api/leaderboard', GIVES_POSTING)
  set(@Body({ schema: setPostingSchema }) change: SetPosting): Promise<Posting> {
    return this.scores.set(change);
  }

  @Delete()
  @Route('Erase every score that was posted there', GIVES_POSTING)
  erase(): Promise<Posting> {
    return this.scores.erase();
  }
}
