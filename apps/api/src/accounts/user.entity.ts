import type { Role } from '@teneffus/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('users')
export class UserRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') username!: string;
  /** The username's `searchKey`. The embedded database cannot fold Turkish case itself. */
  @Column('text', { unique: true }) usernameKey!: string;
  @Column('text') displayName!: string;
  @Column('text') role!: Role;
  @Column('text') passwordHash!: string;
  @Column('boolean') disabled!: boolean;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz', { nullable: true }) lastSignInAt!: Date | null;
}
