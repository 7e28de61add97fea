import { Column, Entity, PrimaryColumn } from 'typeorm';

/** It came with no moves, so nothing vouches for it, and the apps never show it. */
@Entity('posted_scores')
export class PostedScoreRow {
  @PrimaryColumn('text') board!: string;
  @PrimaryColumn('text') player!: string;
  @Column('text') name!: string;
  @Column('integer') score!: number;
  @Column('integer') stars!: number;
  @Column('timestamptz') postedAt!: Date;
}
