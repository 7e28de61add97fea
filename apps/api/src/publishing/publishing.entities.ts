import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { UserRow } from '../accounts/user.entity';

/** One row for each kind of content. */
@Entity('content_drafts')
export class DraftRow {
  @PrimaryColumn('text') kind!: string;
  @Column('integer') revision!: number;
  @Column('jsonb', { nullable: true }) content!: object | null;
}

/** Never changed. The highest version of a kind is the published one. */
@Entity('content_versions')
export class VersionRow {
  @PrimaryColumn('text') kind!: string;
  @PrimaryColumn('integer') version!: number;
  @Column('jsonb', { select: false }) content!: object;
  @Column('integer') size!: number;
  @Column('text') note!: string;
  @Column('uuid', { nullable: true }) @ForeignKey(() => UserRow) publisherId!: string | null;
  @Column('timestamptz') publishedAt!: Date;
  @Column('integer', { nullable: true }) restoredFrom!: number | null;
}
