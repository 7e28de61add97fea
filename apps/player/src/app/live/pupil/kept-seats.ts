// How a device finds its seat again. The tab's entry outlasts a reload, and the browser's a closed tab. Neither holds a name.
import { readStored, writeStored, type Lifetime } from '@teneffus/client';

const KEY = 'live-seats';
/** They are counted and not dated, since a device's clock may be wrong. */
const MOST_ROOMS = 5;

export interface KeptSeat {
  pin: string;
  key: string;
  /** Missing until she has asked for a seat. */
  secret?: string;
  /** Whether the child at this tab took the seat herself, or has said that it is hers. */
  isHers?: boolean;
}

function isKeptSeat(stored: unknown): stored is KeptSeat {
  const { pin, key, secret = '' } = (stored ?? {}) as Record<string, unknown>;
  return [pin, key, secret].every((field) => typeof field === 'string');
}

function readAll(lifetime: Lifetime): KeptSeat[] {
  const stored = readStored(KEY, lifetime);
  return Array.isArray(stored) ? stored.filter(isKeptSeat) : [];
}

const otherRooms = (pin: string, lifetime: Lifetime) => readAll(lifetime).filter((seat) => seat.pin !== pin);

/** A PIN is given out again some day, so with a `key` only that room's entry counts. */
export function findSeat(pin: string, key: string | undefined, lifetime: Lifetime): KeptSeat | undefined {
  return readAll(lifetime).find((seat) => seat.pin === pin && seat.key === (key ?? seat.key));
}

/** False when storage is blocked. */
export function keepSeat(seat: KeptSeat, lifetime: Lifetime): boolean {
  return writeStored(KEY, [seat, ...otherRooms(seat.pin, lifetime)].slice(0, MOST_ROOMS), lifetime);
}

export function forgetSeat(pin: string, key: string): void {
  for (const lifetime of ['tab', 'browser'] as const) {
    if (findSeat(pin, key, lifetime)) writeStored(KEY, otherRooms(pin, lifetime), lifetime);
  }
}
