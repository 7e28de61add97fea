import type { PlayerCard } from '@teneffus/contracts';

/** In a larger room the host searches, which keeps the page light. */
export const MOST_LISTED = 60;

const BY_NAME = new Intl.Collator('tr', { numeric: true });

/** So that "isik" finds "Işık" from any keyboard. */
const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').replace(/ı/g, 'i').toLowerCase();

/** The latest to arrive whose names hold `query`, in alphabetical order. */
export function findPlayers(
  players: readonly PlayerCard[],
  query: string,
): { listed: PlayerCard[]; moreCount: number } {
  const wanted = plain(query.trim());
  const found = wanted === '' ? players : players.filter(({ name }) => plain(name).includes(wanted));
  const listed = found.slice(-MOST_LISTED).sort((a, b) => BY_NAME.compare(a.name, b.name));
  return { listed, moreCount: found.length - listed.length };
}
