import { HttpClient } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import type { ApiFailure } from '@teneffus/client';
import type { StoredPicture } from '@teneffus/contracts';
import { MAX_PICTURE_BYTES, PICTURE_SIDE } from '@teneffus/questions';
import { imageDimensionsFromData } from 'image-dimensions';
import { firstValueFrom } from 'rxjs';

/** Beyond any phone's photograph. Decoding more could take the tab down, with her unsaved work. */
const MAX_SOURCE_BYTES = 30 * 2 ** 20;
const MAX_SOURCE_PIXELS = 120_000_000;
const QUALITIES = [0.85, 0.6];

/** A picture that is refused before it is sent. It has the code that the server would give. */
class PictureRefusal extends Error implements ApiFailure {
  constructor(readonly code: 'not-a-picture' | 'picture-too-large') {
    super(code);
  }
}

/** Both methods reject with an `ApiFailure`. */
@Injectable({ providedIn: 'root' })
export class PictureUpload {
  private readonly http = inject(HttpClient);

  /** Gives the picture's id. One that is small enough goes as it is, so an exported set comes back with the same ids. */
  async store(file: Blob): Promise<string> {
    if (file.size > MAX_SOURCE_BYTES) throw new PictureRefusal('picture-too-large');
    const { width = 0, height = 0 } = imageDimensionsFromData(new Uint8Array(await file.arrayBuffer())) ?? {};
    if (width * height > MAX_SOURCE_PIXELS) throw new PictureRefusal('picture-too-large');
    const bitmap = await createImageBitmap(file).catch(() => {
      throw new PictureRefusal('not-a-picture');
    });

    try {
      const isSmall = file.size <= MAX_PICTURE_BYTES && Math.max(bitmap.width, bitmap.height) <= PICTURE_SIDE;
      if (!isSmall) return await this.send(await shrink(bitmap));
      return await this.send(file).catch(async (failure: unknown) => {
        // The browser reads more kinds of picture than the server stores.
        if ((failure as ApiFailure).code !== 'not-a-picture') throw failure;
        return this.send(await shrink(bitmap));
      });
    } finally {
      bitmap.close();
    }
  }

  async fetch(id: string): Promise<Uint8Array> {
    return new Uint8Array(await firstValueFrom(this.http.get(`pictures/${id}`, { responseType: 'arraybuffer' })));
  }

  private async send(picture: Blob): Promise<string> {
    return (await firstValueFrom(this.http.post<StoredPicture>('pictures', { base64: await toBase64(picture) }))).id;
  }
}

async function shrink(bitmap: ImageBitmap): Promise<Blob> {
  const scale = Math.min(1, PICTURE_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(bitmap.width * scale));
  canvas.height = Math.max(1, Math.round(bitmap.height * scale));
  const pen = canvas.getContext('2d');
  if (!pen) throw new PictureRefusal('picture-too-large');
  // A JPEG has no clear ground, and would make it black.
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);

  for (const quality of QUALITIES) {
    const shrunk = await new Promise<Blob | null>((done) => canvas.toBlob(done, 'image/jpeg', quality));
    if (shrunk && shrunk.size <= MAX_PICTURE_BYTES) return shrunk;
  }
  throw new PictureRefusal('picture-too-large');
}

async function toBase64(blob: Blob): Promise<string> {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}
