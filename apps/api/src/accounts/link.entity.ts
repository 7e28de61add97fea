import type { LinkInfo } from '@teneffus/contracts';
import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { UserRow } from './user.entity';

/** A one-time link. Using it deletes the row. */
@Entity('links')
export class LinkRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('text', { unique: true }) tokenHash!: string;
  @Column('text') kind!: LinkInfo['kind'];
  /** Whose password a reset link sets. */
  @Column('uuid', { nullable: true }) @ForeignKey(() => UserRow, { onDelete: 'CASCADE' }) userId!: string | null;
  /** Whom an invitation is for. */
  @Column('text', { nullable: true }) displayName!: string | null;
  @Column('timestamptz') expiresAt!: Date;
}
