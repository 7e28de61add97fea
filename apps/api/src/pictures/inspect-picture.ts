import { MAX_PICTURE_BYTES, MAX_PICTURE_SIDE, PICTURE_TYPES, type PictureType } from '@teneffus/questions';
import { imageDimensionsFromData } from 'image-dimensions';
import { ApiError } from '../http/api-error';

/** A header alone is no picture. Each format also says where it ends. */
const IS_WHOLE: Record<PictureType, (bytes: Buffer) => boolean> = {
  'image/png': (bytes) => bytes.includes('IDAT') && bytes.subarray(-8, -4).toString('latin1') === 'IEND',
  'image/jpeg': (bytes) => bytes.readUInt16BE(bytes.length - 2) === 0xffd9,
  'image/webp': (bytes) => bytes.readUInt32LE(4) + 8 === bytes.length,
  'image/gif': (bytes) => bytes.at(-1) === 0x3b,
};

/** What the bytes are, by their content. Throws unless they are a picture within the limits. */
export function inspectPicture(bytes: Buffer): { mediaType: PictureType; width: number; height: number } {
  if (bytes.length > MAX_PICTURE_BYTES) {
    throw new ApiError('picture-too-large', `A picture has at most ${MAX_PICTURE_BYTES} bytes`);
  }
  // A copy, because a small Buffer shares its memory with others.
  const { type = '', width = 0, height = 0 } = imageDimensionsFromData(new Uint8Array(bytes)) ?? {};
  const mediaType = PICTURE_TYPES.find((known) => known === `image/${type}`);
  if (!mediaType || width * height === 0 || !IS_WHOLE[mediaType](bytes)) {
    throw new ApiError('not-a-picture', 'The bytes are not a whole PNG, JPEG, WebP or GIF');
  }
  if (Math.max(width, height) > MAX_PICTURE_SIDE) {
    throw new ApiError('picture-too-large', `A picture has at most ${MAX_PICTURE_SIDE} pixels a side`);
  }
  return { mediaType, width, height };
}
