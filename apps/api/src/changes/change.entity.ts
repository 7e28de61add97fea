import type { ChangeKind } from '@teneffus/contracts';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { UserRow } from '../accounts/user.entity';

/** A line in the admins' log. None is ever changed or removed. */
@Entity('changes')
export class ChangeRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('timestamptz') @Index() at!: Date;
  /** Null for whoever runs the server. */
  @Column('uuid', { nullable: true }) @ForeignKey(() => UserRow) actorId!: string | null;
  @Column('text') kind!: ChangeKind;
  @Column('text') subject!: string;
}
