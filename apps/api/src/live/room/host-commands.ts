import { randomInt } from 'node:crypto';
import type { HostCommand, RoomOptions } from '@teneffus/contracts';
import { HOST, Random, type RoomIntent, type Seat } from '@teneffus/engine';
import { drawFairTeams } from '../../games/fair-teams';
import { GameLog } from './game-log';
import { newName, whyNotNamed } from './player-commands';
import { offerMove, type Order, type Table } from './table';

/** Past this, chance alone makes teams even. */
const MOST_PLAYERS_TO_BALANCE = 200;

export function lead(table: Table, command: HostCommand, order: Order): void {
  const { seats, log } = table;
  const offer = (intent: RoomIntent, reply = order.reply) =>
    log.offer({ ...intent, id: GameLog.idOf(HOST, order.id), seat: HOST, atMs: order.atMs }, reply);

  switch (command.type) {
    case 'move':
      return offerMove(table, HOST, table.mode.hostMoves, command.move, order);
    case 'pause':
    case 'resume':
      table.pause = command.type === 'pause' ? 'host' : null;
      return order.reply();
    case 'options':
      changeOptions(table, command.options);
      return order.reply();
    case 'rename':
    case 'free':
      return order.reply(changeSeat(table, command));
    case 'form-teams':
      return offer({ ...command, order: teamOrder(table, command.count) });
    case 'remove':
      return offer(command, (refusal) => {
        if (!refusal) seats.remove(command.player);
        order.reply(refusal);
      });
    default:
      return offer(command);
  }
}

function changeSeat(table: Table, command: Extract<HostCommand, { type: 'rename' | 'free' }>): string | undefined {
  const { seats } = table;
  if (!seats.at(command.player) || seats.isRemoved(command.player)) return 'no-such-seat';
  const refusal = command.type === 'rename' ? whyNotNamed(table, command.name, command.player) : undefined;
  if (!refusal) seats.change(command.player, command.type === 'rename' ? { name: command.name } : { secretHash: null });
  return refusal;
}

/** Once the game is under way, children know themselves by their names, so only newcomers are given one. */
function changeOptions(table: Table, change: Partial<RoomOptions>): void {
  const handsOutNames = change.generatesNames && !table.options.generatesNames && table.log.state.stage === 'lobby';
  table.options = { ...table.options, ...change };
  if (!handsOutNames) return;
  for (const { seat, pupilId } of table.seats.playing) {
    if (pupilId === null) table.seats.change(seat, { name: newName(table) });
  }
}

/** The order in which dealing the players out in turn gives fair teams. */
function teamOrder({ seats }: Table, count: number): Seat[] {
  const { playing, classList } = seats;
  const random = Random.fromSeed(randomInt(2 ** 31));
  if (count === 0 || playing.length <= count || playing.length > MOST_PLAYERS_TO_BALANCE) {
    return random.shuffled(playing.map(({ seat }) => seat));
  }
  const strengths = new Map(playing.map(({ seat, pupilId }) => [String(seat), classList.find(pupilId)?.strength ?? 0]));
  const teams = drawFairTeams(strengths, count, random).sort((a, b) => b.length - a.length);
  return playing.map((_, turn) => Number(teams[turn % count]?.[Math.floor(turn / count)]));
}
