import { Injectable, signal } from '@angular/core';
import { readStored, writeStored } from '@teneffus/client';
import { EFFECTS, layerOf, type Foe } from '@teneffus/games/combat';

const KEY = 'battle-bestiary';
const FORMAT = 1;

/** A whole enemy is kept, so the bestiary still shows it when the table has moved on. */
export interface Beaten {
  foe: Foe;
  wins: number;
}

function isWhole(entry: Partial<Beaten> | null): entry is Beaten {
  const foe = entry?.foe;
  if (typeof foe?.name !== 'string' || typeof entry?.wins !== 'number' || layerOf(foe) === null) return false;
  return !foe.ability || (EFFECTS.includes(foe.ability.effect) && Boolean(foe.ability.name));
}

function readBeaten(): Beaten[] {
  const { format, entries } = (readStored(KEY) ?? {}) as { format?: unknown; entries?: unknown };
  return format === FORMAT && Array.isArray(entries) ? (entries as (Partial<Beaten> | null)[]).filter(isWhole) : [];
}

@Injectable()
export class BeatenFoes {
  private readonly entries = signal(readBeaten());
  readonly all = this.entries.asReadonly();

  add(foe: Foe): void {
    // Another table may give the same id to another enemy.
    const known = this.entries().find((entry) => entry.foe.id === foe.id && entry.foe.name === foe.name);
    const entry = { foe, wins: (known?.wins ?? 0) + 1 };
    this.entries.update((entries) =>
      known ? entries.map((old) => (old === known ? entry : old)) : [...entries, entry],
    );
    writeStored(KEY, { format: FORMAT, entries: this.entries() });
  }
}
