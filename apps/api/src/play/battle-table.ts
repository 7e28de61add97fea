import type { BattleScreen, PupilCampaign } from '@teneffus/contracts';
import type { Input } from '@teneffus/engine';
import { combatGame, FIRST_CHECKPOINT, withWin, type CombatTypes, type CombatView } from '@teneffus/games/combat';
import { faceOf, isAnswered, keyOf } from '@teneffus/questions';
import type { EntityManager } from 'typeorm';
import { insertAll } from '../database/queries';
import { PupilDealer } from './dealer';
import { CampaignRow } from './play.entities';
import { askedIn, openAtEnd, type Sitting, type Table } from './table';

export async function campaignOf(manager: EntityManager, pupilId: string): Promise<PupilCampaign> {
  const { checkpoint = FIRST_CHECKPOINT, beaten = [] } = (await manager.findOneBy(CampaignRow, { pupilId })) ?? {};
  return { checkpoint, beaten };
}

async function setPanel(
  { manager, sets, source }: Sitting,
  log: readonly Input[],
  view: CombatView,
): Promise<BattleScreen['set']> {
  const asked = askedIn(log).at(-1);
  const { setId } = asked ?? source;
  if (setId === null) return null;
  const { language, extraKeys } = await sets.current(manager, setId);
  if (!asked) return { language, extraKeys, round: null };

  const question = await sets.asDealt(manager, setId, asked.question);
  const { given, right } = log.slice(log.indexOf(asked)).filter((input) => isAnswered(input))[0] ?? {
    given: null,
    right: false,
  };
  // A question that was open when she retired has not been revealed either.
  const isSecret = view.phase.kind === 'question' || view.phase.kind === 'over';
  const verdict = isSecret ? null : { ...keyOf(question), given, right };
  return { language, extraKeys, round: { id: question.id, face: faceOf(question, asked.order), verdict } };
}

async function toPractise(
  { manager, sets }: Sitting,
  log: readonly Input[],
  ids: string[],
): Promise<BattleScreen['toPractise']> {
  const found: BattleScreen['toPractise'] = { facts: [], questions: [] };
  for (const id of ids) {
    const asked = askedIn(log).find(({ question }) => question.id === id);
    const question = asked?.setId && (await sets.asDealt(manager, asked.setId, asked.question));
    if (question) found.questions.push({ face: faceOf(question), ...keyOf(question) });
    else found.facts.push(id);
  }
  return found;
}

export const BATTLE_TABLE: Table<CombatTypes> = {
  game: combatGame,

  async intentFor(sitting, { state, log }, move) {
    if (move.type === 'proceed' || move.type === 'retire') return { type: move.type };
    if (move.type === 'answer') return new PupilDealer(sitting, log).judge(move.given);
    if (move.type !== 'deal' || state.phase.kind !== 'dealing') return null;
    // With nothing left to ask it stays at dealing. An error would take back an answer in the same turn.
    return new PupilDealer(sitting, log).askNext();
  },

  dropped: ({ state, log }) => openAtEnd(combatGame.result(state), log),

  async screen(sitting, { state, log }, events) {
    const view = combatGame.view(state, 0);
    return {
      ...{ game: 'battle', view, events },
      set: await setPanel(sitting, log, view),
      toPractise: await toPractise(sitting, log, view.summary?.toPractise ?? []),
    };
  },

  async keep({ manager, pupil }, { state }, events) {
    if (!events.some(({ type }) => type === 'fell' || type === 'checkpoint' || type === 'ended')) return;
    const { beaten } = await campaignOf(manager, pupil.id);
    const { summary, checkpoint } = combatGame.view(state, 0);
    const campaign = {
      pupilId: pupil.id,
      checkpoint: summary ? (summary.next ?? FIRST_CHECKPOINT) : checkpoint,
      beaten: events.reduce((all, event) => (event.type === 'fell' ? withWin(all, event.foe) : all), beaten),
    };
    await insertAll(manager, CampaignRow, [campaign], { replaces: true });
  },
};
