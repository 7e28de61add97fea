// Calling pupils to the board in turn. A pupil has a seat of her own, after those of the teams.
import type { Intent, Seat } from './game';

/** By team: its pupils' seats, in the order of the first lap. */
export type CallOrder = Seat[][];

interface Member {
  seat: Seat;
  /** The laps that she is through with. A skip is half of one, so she is called once more before the lap ends. */
  laps: number;
  isAbsent: boolean;
}

/** Whoever was called longest ago stands first. */
type Queue = readonly Member[];

/** By team. */
export type Roll = readonly Queue[];

export interface RollIntent {
  type: 'skipped' | 'absent' | 'returned';
  by: Seat;
}

export interface TeamRoll {
  /** Whose turn it is. Null when the whole team is absent. */
  called: Seat | null;
  absent: Seat[];
  /** Of those present: how many there are, and how many are through with this lap. */
  presentCount: number;
  doneCount: number;
}

const SKIP = 0.5;

export const isRollIntent = (intent: Intent): intent is RollIntent =>
  intent.type === 'skipped' || intent.type === 'absent' || intent.type === 'returned';

export function startRoll(order: CallOrder, absent: readonly Seat[] = []): Roll {
  return order.map((seats) => seats.map((seat) => ({ seat, laps: 0, isAbsent: absent.includes(seat) })));
}

/** By team. */
export function whoIsCalled(roll: Roll): (Seat | null)[] {
  return roll.map((queue) => firstOf(queue)?.seat ?? null);
}

/** Each team's called pupil has had her turn. */
export function afterTurn(roll: Roll): Roll {
  return roll.map((queue) => {
    const called = firstOf(queue);
    return called ? toBack(queue, { ...called, laps: Math.floor(called.laps) + 1 }) : queue;
  });
}

/** Null if it makes no sense: a skip of somebody who is not called, or a mark that she already has. */
export function changeRoll(roll: Roll, intent: RollIntent): Roll | null {
  const queue = roll.find((members) => members.some(({ seat }) => seat === intent.by));
  const changed = queue && changeQueue(queue, intent);
  return changed ? roll.map((old) => (old === queue ? changed : old)) : null;
}

export function viewRoll(roll: Roll): TeamRoll[] {
  return roll.map((queue) => {
    const present = queue.filter(({ isAbsent }) => !isAbsent);
    const lap = lapOf(queue);
    return {
      called: firstOf(queue)?.seat ?? null,
      absent: queue.filter(({ isAbsent }) => isAbsent).map(({ seat }) => seat),
      presentCount: present.length,
      doneCount: present.filter(({ laps }) => laps >= lap + 1).length,
    };
  });
}

function changeQueue(queue: Queue, { type, by }: RollIntent): Queue | null {
  const member = queue.find(({ seat }) => seat === by);
  if (!member || member.isAbsent !== (type === 'returned')) return null;
  if (type === 'absent') return queue.map((old) => (old === member ? { ...old, isAbsent: true } : old));
  // She joins the lap that is under way, and is owed none that she missed.
  if (type === 'returned')
    return toBack(queue, { ...member, isAbsent: false, laps: Math.max(member.laps, lapOf(queue)) });
  if (firstOf(queue) !== member) return null;

  const later = toBack(queue, { ...member, laps: member.laps + SKIP });
  // The last of a lap has nobody to wait for.
  return firstOf(later)?.seat === by ? toBack(queue, { ...member, laps: Math.floor(member.laps) + 1 }) : later;
}

function firstOf(queue: Queue): Member | undefined {
  let first: Member | undefined;
  for (const member of queue) if (!member.isAbsent && member.laps < (first?.laps ?? Infinity)) first = member;
  return first;
}

const lapOf = (queue: Queue) => Math.floor(firstOf(queue)?.laps ?? 0);

const toBack = (queue: Queue, member: Member): Queue => [...queue.filter(({ seat }) => seat !== member.seat), member];
