import type { PupilSettings } from '@teneffus/contracts';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { UserRow } from '../accounts/user.entity';

@Entity('classes')
export class ClassRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') name!: string;
  /** The name's `classKey`. No two current classes share one. */
  @Column('text') @Index() nameKey!: string;
  /** In per cent. */
  @Column('integer') aim!: number;
  @Column('boolean') showsLeaderboard!: boolean;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz', { nullable: true }) movedUpAt?: Date | null;
  @Column('timestamptz', { nullable: true }) archivedAt!: Date | null;
}

/** A class's teachers are equals: it has no owner. */
@Entity('class_teachers')
export class ClassTeacherRow {
  @PrimaryColumn('uuid') @ForeignKey(() => ClassRow, { onDelete: 'CASCADE' }) classId!: string;
  @PrimaryColumn('uuid') @Index() @ForeignKey(() => UserRow) userId!: string;
}

/** The only place where a pupil's name is stored. */
@Entity('pupils')
export class PupilRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @Index() @ForeignKey(() => ClassRow) classId!: string;
  @Column('text') number!: string;
  @Column('text') firstName!: string;
  @Column('text') lastName!: string;
  @Column('jsonb') settings!: PupilSettings;
  /** Neither is hashed, so that a teacher can print a card again. The key is in the card's QR code. */
  @Column('text', { unique: true }) cardCode!: string;
  @Column('text', { unique: true }) cardKey!: string;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz', { nullable: true }) leftAt!: Date | null;
}
