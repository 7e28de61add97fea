import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One installation is one school, so the table has one row. */
export const THE_SCHOOL = { id: 1 };

@Entity('school')
export class SchoolRow {
  @PrimaryColumn('integer') id!: number;
  /** Without the base path, which is a setting and may change. */
  @Column('text', { nullable: true }) publicOrigin!: string | null;
  @Column('text') signingKey!: string;
  /** Whether `POST /api/leaderboard` is open. */
  @Column('boolean', { default: true }) takesPostedScores!: boolean;
  /** An IANA name. Due dates and a report's days follow it. */
  @Column('text', { default: 'Europe/Istanbul' }) timeZone!: string;
  /** How long pupils' results are kept. Null keeps them until they are erased. */
  @Column('integer', { nullable: true }) keepsResultsMonths!: number | null;
}
