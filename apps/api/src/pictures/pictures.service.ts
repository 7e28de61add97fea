import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { pictureIdSchema, type StoredPicture } from '@teneffus/contracts';
import { DataSource } from 'typeorm';
import { notFound } from '../http/api-error';
import { Allowance } from '../limits/allowance';
import { inspectPicture } from './inspect-picture';
import { PictureRow } from './picture.entity';

@Injectable()
export class PicturesService {
  /** Enough for any file that the console imports, and too few to fill a disk unnoticed. */
  private readonly newPictures = new Allowance({ burst: 1000, refillMs: 10_000 });

  constructor(private readonly dataSource: DataSource) {}

  async store(userId: string, bytes: Buffer): Promise<StoredPicture> {
    const { mediaType, width, height } = inspectPicture(bytes);
    const id = createHash('sha256').update(bytes).digest('hex');
    const { manager } = this.dataSource;
    if (!(await manager.existsBy(PictureRow, { id }))) {
      this.newPictures.take(userId);
      const picture = { id, mediaType, bytes, createdAt: new Date() };
      await manager.createQueryBuilder().insert().into(PictureRow).values(picture).orIgnore().execute();
    }
    return { id, width, height };
  }

  async read(id: string): Promise<PictureRow> {
    const isId = pictureIdSchema.safeParse(id).success;
    const picture = isId ? await this.dataSource.manager.findOneBy(PictureRow, { id }) : null;
    if (!picture) throw notFound('picture');
    return picture;
  }
}
