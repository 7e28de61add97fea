export type { Draft, DraftChange } from './draft';
export { ImportDraft } from './import-draft';
export type { ImportKind } from './import-kind';
export { IMPORT_KINDS, type ImportTarget, type ItemOf, type KindName } from './kinds';
export { openDraft, type DraftSource } from './open-draft';
export { PREVIEW_PAGE_SIZE, type Preview, type PreviewCell, type PreviewRow, type SourceFormat } from './preview';
