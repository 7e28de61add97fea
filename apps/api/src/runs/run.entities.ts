import type { GameSummary, OpenRoom } from '@teneffus/contracts';
import type { Input, Result } from '@teneffus/engine';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { UserRow } from '../accounts/user.entity';
import { AssignmentRow } from '../assignments/assignment.entity';
import { ClassRow, PupilRow } from '../classes/class.entities';
import { SetVersionRow } from '../sets/set.entities';

/** A result's answers have a table of their own. */
export type StoredResult = Omit<Result, 'answers'>;

@Entity('runs')
@ForeignKey(() => SetVersionRow, ['setId', 'setRevision'], ['setId', 'revision'])
@Index(['ownerId', 'createdAt'])
@Index(['classKey', 'createdAt'])
export class RunRow {
  @PrimaryColumn('uuid') id!: string;
  /** Null for a guest's run, which has no set, code or token either. */
  @Column('uuid', { nullable: true }) @ForeignKey(() => UserRow) ownerId!: string | null;
  @Column('text') game!: string;
  @Column('integer') rulesVersion!: number;
  @Column('integer') seed!: number;
  @Column('jsonb') setup!: object;
  @Column('uuid', { nullable: true }) setId!: string | null;
  @Column('integer', { nullable: true }) setRevision!: number | null;
  @Column('text') title!: string;
  @Column('text') className!: string;
  @Column('text') classKey!: string;
  /** For a game that was prepared with a class list. */
  @Column('uuid', { nullable: true }) @ForeignKey(() => ClassRow, { onDelete: 'SET NULL' }) classId?: string | null;
  @Column('text') status!: GameSummary['status'];
  /** Stored and never derived again, so it outlives the rules that gave it. */
  @Column('jsonb') result!: StoredResult;
  /** The run time at the last save. Ticks are not in the log, so this is what resumes the clocks. */
  @Column('integer') clockMs!: number;
  /** Null once it has expired and another game has drawn it. */
  @Column('text', { nullable: true, unique: true }) code!: string | null;
  @Column('timestamptz', { nullable: true }) codeExpiresAt!: Date | null;
  /** Not hashed: every board that enters the code is given it. */
  @Column('text', { nullable: true }) boardToken!: string | null;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz', { nullable: true }) lastPlayedAt!: Date | null;
  /** What a live room was opened with, to open another like it. */
  @Column('jsonb', { nullable: true }) roomSettings?: OpenRoom | null;
}

/** A run that a teacher prepared for the board. Any run that has a code is one; a live room's has an owner and none. */
export type PreparedRun = RunRow & {
  game: GameSummary['game'];
  ownerId: string;
  codeExpiresAt: Date;
  boardToken: string;
};

/** The only place where a run names anybody. */
@Entity('seats')
export class SeatRow {
  @PrimaryColumn('uuid') @ForeignKey(() => RunRow, { onDelete: 'CASCADE' }) runId!: string;
  @PrimaryColumn('integer') seat!: number;
  /** A team's name or a nickname. Empty for a pupil from a class list, whose name stands only in her own row. */
  @Column('text') name!: string;
  @Column('uuid', { nullable: true }) @Index() @ForeignKey(() => PupilRow, { onDelete: 'SET NULL' }) pupilId?:
    string | null;
  /** For a pupil who is called to the board: the seat that she answers for. */
  @Column('integer', { nullable: true }) team?: number | null;
  /** In an open live room: of the secret on her device. Null once the host has freed the seat. */
  @Column('text', { nullable: true }) secretHash?: string | null;
}

/** Only ever appended. */
@Entity('inputs')
export class InputRow {
  @PrimaryColumn('uuid') @ForeignKey(() => RunRow, { onDelete: 'CASCADE' }) runId!: string;
  @PrimaryColumn('integer') number!: number;
  @Column('jsonb') input!: Input;
}

/** Every game fills this table in the same way, and reports read nothing else. */
@Entity('answers')
// A class's rows lie all over the table, so these hold all that is counted. `given` can be too long for an index.
@Index('answers_for_reports', [
  'pupilId',
  'answeredAt',
  'isRetry',
  'right',
  'questionId',
  'setId',
  'revision',
  'skill',
  'assignmentId',
])
@Index('answers_for_marks', ['assignmentId', 'pupilId', 'answeredAt', 'number', 'isRetry', 'right'])
export class AnswerRow {
  @PrimaryColumn('uuid') @ForeignKey(() => RunRow, { onDelete: 'CASCADE' }) runId!: string;
  @PrimaryColumn('integer') number!: number;
  @Column('integer') seat!: number;
  /** Null for a generated question. */
  @Column('uuid', { nullable: true }) setId!: string | null;
  @Column('text') questionId!: string;
  @Column('integer') revision!: number;
  @Column('text') skill!: string;
  @Column('text', { nullable: true }) given!: string | null;
  @Column('boolean', { name: 'is_right' }) right!: boolean;
  @Column('integer') timeMs!: number;
  /** When the server learnt of it. */
  @Column('timestamptz') answeredAt!: Date;
  /** Who gave it. A team's seat is answered for by one pupil after another, so the seat cannot say. */
  @Column('uuid', { nullable: true }) @ForeignKey(() => PupilRow, { onDelete: 'SET NULL' }) pupilId!: string | null;
  @Column('uuid', { nullable: true })
  @ForeignKey(() => AssignmentRow, { onDelete: 'SET NULL' })
  assignmentId!: string | null;
  /** Asked again just after its key was shown, so a right answer says little. */
  @Column('boolean') isRetry!: boolean;
}
