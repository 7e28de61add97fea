import type { ProblemParams } from '../problems/messages.en';

type Message = (params: ProblemParams) => string;

export const DOCUMENT_ENGLISH = {} satisfies Record<string, Message>;

export const DOCUMENT_TURKISH: Record<keyof typeof DOCUMENT_ENGLISH, Message> = {};
