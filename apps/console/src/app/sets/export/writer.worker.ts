import { planExports, SET_WRITERS, type ExportFormat, type SetWriter, type WrittenSet } from '@teneffus/formats';

/** With a format, the answer is the file. Without one, it is the plan for each format. */
export interface WriterRequest {
  set: WrittenSet;
  format?: ExportFormat;
}

export interface WrittenFile {
  bytes: Uint8Array;
  extension: string;
  mediaType: string;
}

function fileOf(set: WrittenSet, writer: SetWriter): WrittenFile {
  return { bytes: writer.write(set), extension: writer.extension, mediaType: writer.mediaType };
}

addEventListener('message', ({ data: { set, format } }: MessageEvent<WriterRequest>) =>
  postMessage({ result: format ? fileOf(set, SET_WRITERS[format]) : planExports(set) }),
);
