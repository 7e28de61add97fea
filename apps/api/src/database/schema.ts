import { LinkRow } from '../accounts/link.entity';
import { SessionRow } from '../accounts/session.entity';
import { UserRow } from '../accounts/user.entity';
import { AssignmentRow } from '../assignments/assignment.entity';
import { CandyWinRow } from '../candy/candy-win.entity';
import { ChangeRow } from '../changes/change.entity';
import { ClassRow, ClassTeacherRow, PupilRow } from '../classes/class.entities';
import { CorrectionRow } from '../corrections/correction.entity';
import { EntryRow } from '../leaderboards/entry.entity';
import { AbilityRow, DifficultyRow, MemoryRow } from '../learning/learning.entities';
import { RoomRow } from '../live/storage/room.entity';
import { PictureRow } from '../pictures/picture.entity';
import { CampaignRow, PupilRunRow } from '../play/play.entities';
import { PracticeCodeRow } from '../practice/practice-code.entity';
import { DraftRow, VersionRow } from '../publishing/publishing.entities';
import { LessonRow, PupilSessionRow } from '../pupils/sign-in.entities';
import { AnswerRow, InputRow, RunRow, SeatRow } from '../runs/run.entities';
import { SchoolRow } from '../school/school.entity';
import { QuestionRevisionRow, SetRow, SetVersionRow } from '../sets/set.entities';
import { PostedScoreRow } from '../turkish-api/posted-score.entity';
import { AccountsSetsAndRuns1798185600000 } from './migrations/1798185600000-accounts-sets-and-runs';
import { EnemyTablesAndLeaderboards1798190000000 } from './migrations/1798190000000-enemy-tables-and-leaderboards';
import { CandyScores1798195000000 } from './migrations/1798195000000-candy-scores';
import { QuestionBank1798200000000 } from './migrations/1798200000000-question-bank';
import { Classes1798210000000 } from './migrations/1798210000000-classes';
import { LiveRooms1798220000000 } from './migrations/1798220000000-live-rooms';
import { RoomSettings1798221000000 } from './migrations/1798221000000-room-settings';
import { ChangeLog1798700000000 } from './migrations/1798700000000-change-log';

export const ENTITIES = [
  SchoolRow,
  UserRow,
  SessionRow,
  LinkRow,
  SetRow,
  SetVersionRow,
  QuestionRevisionRow,
  RunRow,
  SeatRow,
  InputRow,
  AnswerRow,
  DraftRow,
  VersionRow,
  EntryRow,
  PostedScoreRow,
  PictureRow,
  PracticeCodeRow,
  ClassRow,
  ClassTeacherRow,
  PupilRow,
  LessonRow,
  PupilSessionRow,
  AssignmentRow,
  CorrectionRow,
  PupilRunRow,
  CampaignRow,
  CandyWinRow,
  AbilityRow,
  DifficultyRow,
  MemoryRow,
  RoomRow,
  ChangeRow,
];

/** A released migration never changes. A test checks that together they give what the entities describe. */
export const MIGRATIONS = [
  AccountsSetsAndRuns1798185600000,
  EnemyTablesAndLeaderboards1798190000000,
  CandyScores1798195000000,
  QuestionBank1798200000000,
  Classes1798210000000,
  LiveRooms1798220000000,
  RoomSettings1798221000000,
  ChangeLog1798700000000,
];
