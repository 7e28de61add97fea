import type { PictureType } from '@teneffus/questions';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Never changed, and kept for as long as old games may show it. */
@Entity('pictures')
export class PictureRow {
  /** The SHA-256 of the bytes, so the same picture is stored once. */
  @PrimaryColumn('text') id!: string;
  @Column('text') mediaType!: PictureType;
  @Column('bytea') bytes!: Buffer;
  @Column('timestamptz') createdAt!: Date;
}
