import { Module, type DynamicModule } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { DataSource } from 'typeorm';
import { AccessGuard } from '../accounts/access.guard';
import { FirstAdmin } from '../accounts/first-admin';
import { LinksController } from '../accounts/links.controller';
import { LinksService } from '../accounts/links.service';
import { OperatorKey } from '../accounts/operator-key';
import { SessionController } from '../accounts/session.controller';
import { SessionsService } from '../accounts/sessions.service';
import { UsersController } from '../accounts/users.controller';
import { UsersService } from '../accounts/users.service';
import { AssignmentsModule } from '../assignments/assignments.module';
import { BackupsController } from '../backups/backups.controller';
import { Backups } from '../backups/backups.service';
import { BattleController } from '../battle/battle.controller';
import { BattleService } from '../battle/battle.service';
import { EnemyTableController } from '../battle/enemy-table.controller';
import { BoardController } from '../board/board.controller';
import { BoardService } from '../board/board.service';
import { Build } from '../build';
import { CandyController } from '../candy/candy.controller';
import { CandyService } from '../candy/candy.service';
import { LevelPackController } from '../candy/level-pack.controller';
import { PupilCandyController } from '../candy/pupil-candy.controller';
import { PupilCandyService } from '../candy/pupil-candy.service';
import { Tickets } from '../candy/tickets';
import { ChangesController } from '../changes/changes.controller';
import { ClassesModule } from '../classes/classes.module';
import { CorrectionsModule } from '../corrections/corrections.module';
import { GamesController } from '../games/games.controller';
import { GamesService } from '../games/games.service';
import { ClassLeaderboardController } from '../leaderboards/class-leaderboard.controller';
import { LeaderboardsController } from '../leaderboards/leaderboards.controller';
import { Leaderboards } from '../leaderboards/leaderboards.service';
import { KnownDevices } from '../limits/known-devices';
import { RoomsModule } from '../live/http/rooms.module';
import { LiveModule } from '../live/live.module';
import { PicturesController } from '../pictures/pictures.controller';
import { PicturesService } from '../pictures/pictures.service';
import { HostedRuns } from '../play/hosted-runs';
import { PlayStarts } from '../play/play-starts';
import { PlayController } from '../play/play.controller';
import { PlayService } from '../play/play.service';
import { SetQuestions } from '../play/set-questions';
import { PracticeController } from '../practice/practice.controller';
import { PracticeService } from '../practice/practice.service';
import { PrivacyModule } from '../privacy/privacy.module';
import { PublishedContentModule } from '../publishing/published-content.module';
import { PupilsModule } from '../pupils/pupils.module';
import { ReportsModule } from '../reports/reports.module';
import { RostersModule } from '../rosters/rosters.module';
import { OutdatedRuns } from '../runs/outdated-runs';
import { SchoolController } from '../school/school.controller';
import { SchoolService } from '../school/school.service';
import { Signatures } from '../school/signatures';
import { QuestionsController } from '../sets/questions.controller';
import { SetsController } from '../sets/sets.controller';
import { SetsService } from '../sets/sets.service';
import { StarterSets } from '../sets/starter-sets';
import { Settings } from '../settings/settings';
import { StatusController } from '../status/status.controller';
import { StatusService } from '../status/status.service';
import { PostedScores } from '../turkish-api/posted-scores';
import { PostingController } from '../turkish-api/posting.controller';
import { TurkishApiController } from '../turkish-api/turkish-api.controller';
import { HealthController } from './health.controller';

@Module({
  imports: [RoomsModule],
  controllers: [SessionController, LinksController, UsersController, SchoolController],
  providers: [
    SessionsService,
    LinksService,
    UsersService,
    SchoolService,
    FirstAdmin,
    { provide: APP_GUARD, useClass: AccessGuard },
  ],
})
class AccountsModule {}

@Module({
  controllers: [StatusController, BackupsController, ChangesController],
  providers: [StatusService, Backups, SchoolService],
})
class AdministrationModule {}

@Module({
  controllers: [SetsController, QuestionsController, PicturesController, PracticeController],
  providers: [SetsService, StarterSets, PicturesService, PracticeService],
})
class SetsModule {}

@Module({
  controllers: [LeaderboardsController, ClassLeaderboardController],
  providers: [Leaderboards],
  exports: [Leaderboards],
})
class LeaderboardsModule {}

@Module({
  imports: [LeaderboardsModule, PublishedContentModule],
  controllers: [BattleController, EnemyTableController],
  providers: [BattleService],
  exports: [BattleService, PublishedContentModule],
})
class BattleModule {}

@Module({
  imports: [BattleModule],
  controllers: [GamesController, BoardController],
  providers: [GamesService, BoardService, OutdatedRuns],
})
class GamesModule {}

@Module({
  imports: [BattleModule],
  controllers: [PlayController],
  providers: [PlayService, PlayStarts, HostedRuns, SetQuestions],
})
class PlayModule {}

@Module({
  imports: [LeaderboardsModule, PublishedContentModule],
  controllers: [CandyController, PupilCandyController, LevelPackController, TurkishApiController, PostingController],
  providers: [CandyService, PupilCandyService, Tickets, PostedScores],
})
class CandyModule {}

@Module({
  imports: [
    // Accounts come first: they bring the guard.
    AccountsModule,
    AdministrationModule,
    AssignmentsModule,
    BattleModule,
    CandyModule,
    ClassesModule,
    CorrectionsModule,
    GamesModule,
    LiveModule,
    PlayModule,
    PrivacyModule,
    PupilsModule,
    ReportsModule,
    RoomsModule,
    RostersModule,
    SetsModule,
  ],
  controllers: [HealthController],
})
export class AppModule {
  /** The database is opened before Nest starts, because commands that serve nothing need it too. */
  static on(dataSource: DataSource, settings: Settings, build: Build): DynamicModule {
    return {
      module: AppModule,
      global: true,
      providers: [
        { provide: DataSource, useValue: dataSource },
        { provide: Settings, useValue: settings },
        { provide: Build, useValue: build },
        Signatures,
        KnownDevices,
        OperatorKey,
      ],
      exports: [DataSource, Settings, Build, Signatures, KnownDevices, OperatorKey],
    };
  }
}
