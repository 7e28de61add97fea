import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { RunRow } from '../runs/run.entities';

/** Its nickname is the name of the run's seat. */
@Entity('leaderboard_entries')
@Index(['board', 'score'])
export class EntryRow {
  @PrimaryColumn('uuid') @ForeignKey(() => RunRow, { onDelete: 'CASCADE' }) runId!: string;
  @Column('text') board!: string;
  @Column('integer') score!: number;
  @Column('integer') reach!: number;
  @Column('timestamptz') rankedAt!: Date;
  /** The row stays, so that sending the run again does not bring it back. */
  @Column('boolean') isRemoved!: boolean;
  /** The key of its nickname, on a board that shows only each player's best. */
  @Column('text', { nullable: true }) @Index() player!: string | null;
  @Column('boolean', { default: false }) isOutdone!: boolean;
}
