import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { ClassRow, PupilRow } from '../classes/class.entities';

/** A class has at most one lab lesson open. Ending it deletes the row, and with it every session begun in it. */
@Entity('lessons')
export class LessonRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { unique: true }) @ForeignKey(() => ClassRow, { onDelete: 'CASCADE' }) classId!: string;
  @Column('text', { unique: true }) code!: string;
  /** What the code is exchanged for, and what the QR link carries. */
  @Column('text', { unique: true }) key!: string;
  @Column('timestamptz') openedAt!: Date;
  @Column('timestamptz') expiresAt!: Date;
}

@Entity('pupil_sessions')
export class PupilSessionRow {
  @PrimaryColumn('text') tokenHash!: string;
  @Column('uuid') @Index() @ForeignKey(() => PupilRow, { onDelete: 'CASCADE' }) pupilId!: string;
  /** Null for one begun with her card. */
  @Column('uuid', { nullable: true }) @Index() @ForeignKey(() => LessonRow, { onDelete: 'CASCADE' }) lessonId!:
    string | null;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz') expiresAt!: Date;
}
