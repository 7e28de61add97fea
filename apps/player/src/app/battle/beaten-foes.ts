import { Injectable, signal } from '@angular/core';
import { readStored, writeStored } from '@teneffus/client';
import { EFFECTS, layerOf, withWin, type Beaten, type Foe } from '@teneffus/games/combat';

const KEY = 'battle-bestiary';
const FORMAT = 1;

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
    this.entries.update((entries) => withWin(entries, foe));
    writeStored(KEY, { format: FORMAT, entries: this.entries() });
  }
}
