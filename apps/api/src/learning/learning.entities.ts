import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { PupilRow } from '../classes/class.entities';

/** How good a pupil is at a skill. */
@Entity('abilities')
export class AbilityRow {
  @PrimaryColumn('uuid') @ForeignKey(() => PupilRow, { onDelete: 'CASCADE' }) pupilId!: string;
  @PrimaryColumn('text') skill!: string;
  @Column('double precision') value!: number;
  @Column('integer') count!: number;
}

/** How hard the school's pupils have found a question. */
@Entity('difficulties')
export class DifficultyRow {
  /** A set's id, or `arithmetic`. */
  @PrimaryColumn('text') source!: string;
  @PrimaryColumn('text') questionId!: string;
  @Column('double precision') value!: number;
  @Column('integer') count!: number;
}

/** How well a pupil has kept one question, and when it is due again. */
@Entity('memories')
export class MemoryRow {
  @PrimaryColumn('uuid') @ForeignKey(() => PupilRow, { onDelete: 'CASCADE' }) pupilId!: string;
  @PrimaryColumn('text') source!: string;
  @PrimaryColumn('text') questionId!: string;
  @Column('text') skill!: string;
  @Column('integer') box!: number;
  /** In days since 1970. */
  @Column('integer') dueDay!: number;
}
