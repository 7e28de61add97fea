import type { Mode } from '@teneffus/games/match3';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { PupilRow } from '../classes/class.entities';

/** A level that a signed-in pupil won, once its log has been replayed. */
@Entity('candy_wins')
export class CandyWinRow {
  /** Its ticket's, so that it counts once. */
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @Index() @ForeignKey(() => PupilRow, { onDelete: 'CASCADE' }) pupilId!: string;
  @Column('text') mode!: Mode;
  @Column('integer') levelId!: number;
  @Column('integer') stars!: number;
  @Column('integer') score!: number;
  @Column('timestamptz') wonAt!: Date;
}
