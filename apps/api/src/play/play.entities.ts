import type { Screen } from '@teneffus/contracts';
import type { Beaten, Checkpoint } from '@teneffus/games/combat';
import type { SkillId } from '@teneffus/questions/arithmetic';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { PupilRow } from '../classes/class.entities';
import { RunRow } from '../runs/run.entities';

/** Where a run's next question comes from. */
export interface Source {
  assignmentId: string | null;
  /** Null for arithmetic. */
  setId: string | null;
  skills: SkillId[];
}

/** A run that one pupil plays, and the server hosts. */
@Entity('pupil_runs')
export class PupilRunRow {
  @PrimaryColumn('uuid') @ForeignKey(() => RunRow, { onDelete: 'CASCADE' }) runId!: string;
  @Column('uuid') @Index() @ForeignKey(() => PupilRow) pupilId!: string;
  @Column('text') game!: Screen['game'];
  /** A battle goes on from one assignment into the next, so this may change. */
  @Column('jsonb') source!: Source;
  /** How many turns she has taken. */
  @Column('integer') step!: number;
  @Column('boolean') isOpen!: boolean;
}

/** Kept apart from her runs, so that it outlives them and the rules. */
@Entity('campaigns')
export class CampaignRow {
  @PrimaryColumn('uuid') @ForeignKey(() => PupilRow, { onDelete: 'CASCADE' }) pupilId!: string;
  @Column('jsonb') checkpoint!: Checkpoint;
  @Column('jsonb') beaten!: Beaten[];
}
