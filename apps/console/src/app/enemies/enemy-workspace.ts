import { computed, Injectable } from '@angular/core';
import { DEFAULT_SETTINGS, type EnemyTable } from '@teneffus/games/combat';
import { ContentWorkspace } from '../publishing/content-workspace';

const NOT_LOADED: EnemyTable = { enemies: [], abilities: [], settings: DEFAULT_SETTINGS };

@Injectable()
export class EnemyWorkspace extends ContentWorkspace<EnemyTable> {
  readonly table = computed(() => this.content() ?? NOT_LOADED);
  readonly published = computed(() => this.loaded.value()?.published ?? NOT_LOADED);
  readonly draft = computed(() => this.loaded.value()?.draft ?? null);

  constructor() {
    super('enemy-table');
  }
}
