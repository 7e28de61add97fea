/** How long a battle keeps a set's question up after a hit, so that she sees it marked right. */
export const HIT_SHOWN_MS = 700;
