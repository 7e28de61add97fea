import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { UserRow } from '../accounts/user.entity';
import { SetRow } from '../sets/set.entities';

/** Lets whoever has the code play the set alone. Each teacher has her own for a shared set. */
@Entity('practice_codes')
export class PracticeCodeRow {
  @PrimaryColumn('uuid') @ForeignKey(() => SetRow) setId!: string;
  @PrimaryColumn('uuid') @ForeignKey(() => UserRow) ownerId!: string;
  @Column('text', { unique: true }) code!: string;
  @Column('timestamptz') expiresAt!: Date;
}
