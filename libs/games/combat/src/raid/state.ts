import type { Answered, Asked, LiveEvent, LiveState, RoomIntent, Seat } from '@teneffus/engine';
import type { CombatEvent, Ending, Field } from '../state';
import type { RaidSetup } from './setup';

/** One asking of a question. */
export interface Asking extends Omit<Asked, 'type'> {
  /** Where it stands in the raid's set. Null for a sum. */
  row: number | null;
  /** She has missed it before, and seen its key. */
  isRetry: boolean;
}

/** A pupil's move names her question by its number, so that a late or repeated one never lands on the next. */
export type PupilIntent =
  | (Answered & { number: number })
  /** Asks for the answer once her time is up, and so takes the miss. */
  | { type: 'concede'; number: number }
  /** Leaves a correction or a rest. */
  | { type: 'proceed'; number: number };

export type Dealing = { type: 'asked'; player: Seat } & Asking;

/** `rally` gets the class up again when it is down. */
export type RaidIntent = RoomIntent | PupilIntent | Dealing | { type: 'rally' };

/** `endsAtMs` is null while it waits for the host. */
export type RaidPhase =
  | { kind: 'lobby' | 'fight' | 'over' }
  /** Before the first enemy, a boss, or an ability that the class has not met. */
  | { kind: 'entrance'; endsAtMs: number }
  | { kind: 'fallen'; endsAtMs: number | null }
  /** Out of HP. The host may rally the class, or go on to the podium. */
  | { kind: 'down'; endsAtMs: number | null };

export type Turn =
  /** For the dealer, who deals only during a fight. */
  | { kind: 'waiting' }
  /** `endsAtMs` is null with no timer, between fights, and while she is away. */
  | { kind: 'question'; asking: Asking; askedAtMs: number; endsAtMs: number | null }
  /** Her time is up. That is a miss only if she shows, before `endsAtMs`, that she is there. */
  | { kind: 'late'; asking: Asking; timeMs: number; endsAtMs: number }
  | { kind: 'correction'; asking: Asking; given: string | null }
  /** She has walked off, and is dealt nothing until she says that she is back. */
  | { kind: 'resting' };

export interface Fighter {
  turn: Turn;
  /** Of her latest question, from 1. */
  number: number;
  combo: number;
  bestCombo: number;
  hits: number;
  /** In hundredths. A hit counts in full even if it is dodged, so luck does not decide her share. */
  damage: number;
  /** What her latest hit came to. */
  lastHit: number;
  /** When she last did anything. The breaks since then are added, because nobody has to act in one. */
  activeAtMs: number;
}

export interface RaidSummary {
  /** Null while it goes on. */
  ending: Ending | null;
  layer: number;
  /** Enemies. */
  beaten: number;
  hits: number;
  /** The sum of everyone's. */
  score: number;
  players: number;
  rallies: number;
}

export interface RaidState extends LiveState {
  setup: RaidSetup;
  /** Its `playerHp` is the class's. */
  field: Field;
  phase: RaidPhase;
  cue: number;
  /** How many were present when this enemy appeared. */
  party: number;
  /** By seat. */
  fighters: Fighter[];
  /** No pupil's clock runs out before this. Hers may have been answered since: looking for the next each time costs more. */
  alarmMs: number | null;
  /** When the break began. Null during a fight. */
  heldAtMs: number | null;
  /** Hits that were made in a break, and land as the next fight begins. In hundredths. */
  banked: number;
  beaten: number;
  /** How often enemies have struck, and used an ability. The board plays these back, and is not told at whom. */
  strikes: number;
  tricks: number;
  abilitiesMet: readonly string[];
  /** Worked out once, at the end. `ranks` is by seat, with 0 for a removed player. */
  final: { summary: RaidSummary; ranks: number[] } | null;
}

/** `changed` has nothing to play: it only tells the room whose view to send. */
export type RaidEvent = CombatEvent | { type: 'changed' };

export type Emit = (event: RaidEvent & LiveEvent) => void;
