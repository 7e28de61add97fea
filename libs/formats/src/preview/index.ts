export { ImportDraft, type DraftChange } from './import-draft';
export type { ImportKind } from './import-kind';
export { IMPORT_KINDS, type ImportTarget, type ItemOf, type KindName } from './kinds';
export { PREVIEW_PAGE_SIZE, type Preview, type PreviewCell, type PreviewRow } from './preview';
