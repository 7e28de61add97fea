import { Body, Controller, Get, Param, Post, Res } from '@nestjs/common';
import { storedPictureSchema, uploadPictureSchema } from '@teneffus/contracts';
import type { StoredPicture, UploadPicture } from '@teneffus/contracts';
import { PICTURE_TYPES } from '@teneffus/questions';
import type { FastifyReply } from 'fastify';
import { SignedIn, type Caller } from '../accounts/caller';
import { Route } from '../http/route';
import { PicturesService } from './pictures.service';

@Controller('api/v1/pictures')
export class PicturesController {
  constructor(private readonly pictures: PicturesService) {}

  @Post()
  @Route('Store a picture for a question', { gives: storedPictureSchema, status: 201 })
  store(
    @SignedIn() { user }: Caller,
    @Body({ schema: uploadPictureSchema }) { base64 }: UploadPicture,
  ): Promise<StoredPicture> {
    return this.pictures.store(user.id, Buffer.from(base64, 'base64'));
  }

  /** Open, because boards and guests show it. Only somebody who has the question, or the picture, knows its id. */
  @Get(':id')
  @Route('Fetch a picture by the SHA-256 of its bytes', { access: 'anyone', givesFile: PICTURE_TYPES })
  async read(@Param('id') id: string, @Res({ passthrough: true }) reply: FastifyReply): Promise<Buffer> {
    const { mediaType, bytes } = await this.pictures.read(id);
    reply.type(mediaType).header('cache-control', 'private, max-age=31536000, immutable');
    return bytes;
  }
}
