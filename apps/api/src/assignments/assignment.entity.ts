import type { AssignedGame, Goal } from '@teneffus/contracts';
import type { SkillId } from '@teneffus/questions/arithmetic';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { ClassRow } from '../classes/class.entities';
import { SetRow } from '../sets/set.entities';

@Entity('assignments')
export class AssignmentRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @Index() @ForeignKey(() => ClassRow, { onDelete: 'CASCADE' }) classId!: string;
  @Column('text') title!: string;
  @Column('text') game!: AssignedGame;
  /** Null for arithmetic, and for the candy game. */
  @Column('uuid', { nullable: true }) @ForeignKey(() => SetRow) setId!: string | null;
  /** For a battle with no set. */
  @Column('jsonb') skills!: SkillId[];
  /** Only these of the set, as when it is made from what was missed. Null for all. */
  @Column('jsonb', { nullable: true }) questionIds!: string[] | null;
  @Column('jsonb') goal!: Goal;
  /** Whether each pupil gets questions at her own level. */
  @Column('boolean') adapts!: boolean;
  /** Null for the whole class, also whoever joins it later. */
  @Column('jsonb', { nullable: true }) pupilIds!: string[] | null;
  /** Days in the school's time zone, both included. Work after the last still counts, as late. */
  @Column('date') opensOn!: string;
  @Column('date') dueOn!: string;
  @Column('timestamptz') createdAt!: Date;
}
