import type { Pause, RoomOptions } from '@teneffus/contracts';
import type { Language } from '@teneffus/questions';
import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { RunRow } from '../../runs/run.entities';

/** An open room. Its run, seats, log and answers stay when it closes, and this row goes. */
@Entity('rooms')
export class RoomRow {
  @PrimaryColumn('uuid') @ForeignKey(() => RunRow, { onDelete: 'CASCADE' }) runId!: string;
  @Column('text', { unique: true }) pin!: string;
  @Column('text', { unique: true }) boardCode!: string;
  /** Not hashed: whoever enters a code is given its key. */
  @Column('text') joinKey!: string;
  @Column('text') boardKey!: string;
  @Column('text') remoteKey!: string;
  @Column('text') language!: Language;
  @Column('jsonb') options!: RoomOptions;
  /** Raised by each process that takes the room. A write under an older one changes nothing. */
  @Column('integer') epoch!: number;
  @Column('integer') clockMs!: number;
  @Column('text', { nullable: true }) pause!: Pause | null;
  /** How many of the game's answers are in the `answers` table. */
  @Column('integer') answersFiled!: number;
  /** Put off by whatever happens in the room. */
  @Column('timestamptz') closesAt!: Date;
}
