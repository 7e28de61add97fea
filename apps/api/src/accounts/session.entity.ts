import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { UserRow } from './user.entity';

@Entity('sessions')
export class SessionRow {
  /** Only the cookie holds the token itself, so a copy of the database signs nobody in. */
  @PrimaryColumn('text') tokenHash!: string;
  @Column('uuid') @Index() @ForeignKey(() => UserRow, { onDelete: 'CASCADE' }) userId!: string;
  @Column('text') csrfToken!: string;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz') expiresAt!: Date;
}
