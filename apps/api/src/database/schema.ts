import { LinkRow } from '../accounts/link.entity';
import { SessionRow } from '../accounts/session.entity';
import { UserRow } from '../accounts/user.entity';
import { AnswerRow, InputRow, RunRow, SeatRow } from '../runs/run.entities';
import { SchoolRow } from '../school/school.entity';
import { QuestionRevisionRow, SetRow, SetVersionRow } from '../sets/set.entities';
import { AccountsSetsAndRuns1798185600000 } from './migrations/1798185600000-accounts-sets-and-runs';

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
];

/** A released migration never changes. A test checks that together they give what the entities describe. */
export const MIGRATIONS = [AccountsSetsAndRuns1798185600000];
