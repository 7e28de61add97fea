import { MAX_TAG_LENGTH } from '@teneffus/questions';
import type { FoundPicture } from '../document-builder';
import { shortened } from '../inspect-question';
import { readHtml, type MarkupText } from '../markup/html';
import { readMarkdown } from '../markup/markdown';
import { fromBase64 } from '../pictures';

/** `moodle` is HTML in which a line break counts. */
export type TextFormat = 'html' | 'moodle' | 'markdown' | 'plain';

export interface MoodleText {
  text: string;
  pictures: FoundPicture[];
  hasMedia: boolean;
}

/** A text that is one tag marks nothing up: it is a choice in a lesson on HTML. */
const LONE_TAG = /^\s*<\/?\w+>\s*$/;

const asTyped = (source: string): MarkupText => ({ text: source.trim(), images: [], hasMedia: false });

const READERS: Record<TextFormat, (source: string) => MarkupText> = {
  html: readHtml,
  moodle: (source) => (LONE_TAG.test(source) ? asTyped(source) : readHtml(source, { keepsLines: true })),
  markdown: readMarkdown,
  plain: asTyped,
};

const DATA_URL = /^data:[^,]{0,100};base64,/;

function fileNameOf(url: string): string {
  const name = url.split('?', 1).join('').split('/').pop() ?? '';
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** `files` are the ones embedded beside the text, by name. */
export function readMoodleText(source: string, format: TextFormat, files?: Map<string, Uint8Array>): MoodleText {
  const { text, images, hasMedia } = READERS[format](source);
  const pictures = images.map(({ source: url, alt }): FoundPicture => {
    if (DATA_URL.test(url)) return { alt, bytes: fromBase64(url.replace(DATA_URL, '')) };
    const isLocal = !/^(\w+:)?\/\//.test(url);
    const bytes = isLocal ? files?.get(fileNameOf(url)) : undefined;
    return bytes ? { alt, bytes } : { alt, link: isLocal ? fileNameOf(url) : url };
  });
  return { text, pictures, hasMedia };
}

const NOT_A_TOPIC = /^(\$\w+\$|top|default( for .*)?|.* için varsayılan|varsayılan.*)?$/i;

/** The innermost category of a path such as `$course$/top/Science/Plants`, unless Moodle itself made it. */
export function categoryTags(path: string): string[] {
  // Two slashes are a slash within a name.
  const name = path.replaceAll('//', '\0').split('/').filter(Boolean).pop()?.replaceAll('\0', '/').trim() ?? '';
  return NOT_A_TOPIC.test(name) ? [] : [shortened(name, MAX_TAG_LENGTH)];
}
