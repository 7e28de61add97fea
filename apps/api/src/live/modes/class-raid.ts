import { AIM, givenSchema } from '@teneffus/contracts';
import { HOST } from '@teneffus/engine';
import { drawRaid, RaidDealer, raidGame, type RaidMove, type RaidTypes } from '@teneffus/games/combat/raid';
import * as z from 'zod';
import { ApiError } from '../../http/api-error';
import { loadClassLevel, loadRecord } from './class-raid-records';
import type { Mode } from './mode';

const numberSchema = z.int32().min(0);

const mode: Mode<RaidTypes, 'class-raid', RaidMove | { type: 'rally' }> = {
  game: raidGame,
  playerMoves: z.discriminatedUnion('type', [
    z.object({ type: z.literal('answer'), number: numberSchema, given: givenSchema }),
    z.object({ type: z.literal('concede'), number: numberSchema }),
    z.object({ type: z.literal('proceed'), number: numberSchema }),
  ]),
  hostMoves: z.object({ type: z.literal('rally') }),

  async draw({ set, seed, enemyTables }, request) {
    if (set?.questions.length === 0) throw new ApiError('not-enough-questions', 'The set has no complete question');
    const enemies = await enemyTables.contentOf(await enemyTables.publishedVersion());
    return { setup: drawRaid(enemies, { ...request, set }, seed) };
  },

  dealer({ setup, seed, classId }) {
    const dealer = new RaidDealer(setup, seed, AIM.usual / 100);
    let knowsClass = false;
    return {
      deal: (state) => dealer.deal(state),

      intentFor(state, seat, move) {
        if (move.type === 'rally') return seat === HOST ? move : null;
        return dealer.intentFor(state, seat, move);
      },

      async meet(manager, pupils) {
        if (!knowsClass) {
          const { aim, difficulties } = await loadClassLevel(manager, classId, setup);
          dealer.meetClass(aim, difficulties);
          knowsClass = true;
        }
        for (const { seat, pupilId } of pupils) dealer.meetPupil(seat, await loadRecord(manager, pupilId, setup));
      },
    };
  },
};

export const CLASS_RAID: Mode = { ...mode };
