import type { QuestionContent } from '@teneffus/questions';
import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { UserRow } from '../accounts/user.entity';
import { SetRow } from '../sets/set.entities';

/** A teacher's change to a question's key. It holds for the pupils of every class that she teaches. */
@Entity('corrections')
export class CorrectionRow {
  @PrimaryColumn('uuid') @ForeignKey(() => SetRow) setId!: string;
  /** Its place among the set's corrections. A later one builds on the earlier ones. */
  @PrimaryColumn('integer') number!: number;
  @Column('uuid') @ForeignKey(() => UserRow) userId!: string;
  @Column('text') questionId!: string;
  /** As she saw it. The correction holds for each revision that asks the same. */
  @Column('jsonb') question!: QuestionContent;
  /** In her own set, later revisions have the key that she gives them. Null in another's set. */
  @Column('integer', { nullable: true }) lastRevision!: number | null;
  @Column('jsonb') answers!: string[];
  /** Whether `answers` are the whole key, or count as well as it. */
  @Column('boolean') replacesKey!: boolean;
  @Column('timestamptz') createdAt!: Date;
}
