import { USUAL_SETTINGS, type PupilSettings, type RefusalReason } from '@teneffus/contracts';
import type { RosterIntent, Seat } from '@teneffus/engine';
import { PACES } from '@teneffus/questions';
import { isGoodNickname } from '../../leaderboards/nicknames';
import { generateName } from '../names/generated-names';
import { lookAlikeKey } from '../names/look-alike';
import { GameLog } from './game-log';
import type { SeatRecord } from './seats';
import { offerMove, type Order, type Table } from './table';

/** Who a device says it is. A pupil whose token is from her card `isSignedIn`, and one with a bad token has no id. */
export type Joining = { pupilId: string | null; isSignedIn: boolean } | { seat: Seat } | { nickname: string | null };

export function move(table: Table, secretHash: string, given: unknown, order: Order): void {
  const { seats, log, mode, pause } = table;
  const seat = seats.withSecret(secretHash);
  if (seat === undefined || seats.isRemoved(seat)) return order.reply('no-seat');
  // In any other pause, it was most likely made before the device knew.
  if (pause === 'host' && !log.has(GameLog.idOf(seat, order.id))) return order.reply('paused');
  offerMove(table, seat, mode.playerMoves, given, order);
}

export function join(table: Table, secretHash: string, joining: Joining, order: Order): void {
  const { seats } = table;
  if (seats.withSecret(secretHash) !== undefined) return order.reply();
  if ('nickname' in joining) return joinByNickname(table, secretHash, joining.nickname, order);
  if ('seat' in joining) return takeOver(table, secretHash, joining.seat, seats.isFreed(joining.seat), order);

  const pupil = seats.classList.find(joining.pupilId);
  if (!pupil) return order.reply('not-on-the-list');
  const hers = seats.ofPupil(pupil.id);
  if (hers !== undefined) return takeOver(table, secretHash, hers, joining.isSignedIn || seats.isFreed(hers), order);
  const refusal = whyShut(table);
  if (refusal) order.reply(refusal);
  else seatAnew(table, { name: '', pupilId: pupil.id, secretHash }, pupil.settings, order);
}

export function newName({ language, seats }: Table): string {
  return generateName(language, (name) => seats.isNameTaken(name));
}

export function whyNotNamed({ seats }: Table, name: string, seat?: Seat): RefusalReason | undefined {
  if (!isGoodNickname(name) || !lookAlikeKey(name)) return 'nickname-refused';
  return seats.isNameTaken(name, seat) ? 'name-taken' : undefined;
}

function joinByNickname(table: Table, secretHash: string, nickname: string | null, order: Order): void {
  const shut = whyShut(table) ?? (table.options.allowsNicknames ? undefined : 'not-on-the-list');
  if (shut) return order.reply(shut);
  const { generatesNames } = table.options;
  const name = generatesNames ? newName(table) : (nickname ?? '');
  const refusal = generatesNames ? undefined : whyNotNamed(table, name);
  if (refusal) order.reply(refusal);
  else seatAnew(table, { name, pupilId: null, secretHash }, USUAL_SETTINGS, order);
}

function whyShut({ log, options, seats }: Table): RefusalReason | undefined {
  if (log.state.stage === 'over') return 'over';
  if (options.isLocked) return 'locked';
  return seats.isFull ? 'full' : undefined;
}

function takeOver({ seats }: Table, secretHash: string, seat: Seat, isAllowed: boolean, { reply }: Order): void {
  if (!isAllowed) return reply('name-taken');
  seats.change(seat, { secretHash });
  reply();
}

function seatAnew(
  { seats, log }: Table,
  occupant: Omit<SeatRecord, 'seat'>,
  { pace, fewerChoices }: PupilSettings,
  { atMs, reply }: Order,
): void {
  const seat = seats.add(occupant);
  const intent: RosterIntent = { type: 'join', timeFactor: PACES[pace], fewerChoices };
  log.offerOwn(seat, atMs, intent, (refusal) => {
    if (refusal) seats.cutAt(seat);
    reply(refusal);
  });
}
