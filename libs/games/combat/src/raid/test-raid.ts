// A raid with its real dealer, for tests.
import { Table, type Needs, type Seat } from '@teneffus/engine';
import { STRICT, type PlayQuestion, type PlaySet } from '@teneffus/questions';
import { factOf } from '@teneffus/questions/arithmetic';
import { STARTER_TABLE } from '../starter';
import type { Foe } from '../setup';
import { RaidDealer, type RaidMove } from './dealer';
import { raidGame, type RaidTypes } from './raid-game';
import { drawRaid, type RaidRequest, type RaidSetup } from './setup';
import { boardView, pupilView, type RaidBoardView, type RaidPupilView } from './view';

/** Four choices each, or a typed word for every third. Only a key or an explanation has "secret" in it. */
export function setOf(count: number): PlaySet {
  const questions = Array.from({ length: count }, (_, row): PlayQuestion => {
    const common = {
      id: `q${row}`,
      revision: 1,
      skill: 'topic',
      prompt: `Question ${row}`,
      explanation: `secret why ${row}.`,
    };
    if (row % 3 === 2) return { ...common, type: 'text', answers: [`secret word ${row}.`] };
    return { ...common, type: 'choice', choices: ['north', 'south', 'east', 'west'], answers: ['east'] };
  });
  return { ...STRICT, id: 'set', title: 'A set', language: 'en', questions };
}

/** Times tables on layer 1. Every enemy has 150 HP, a multiplier of 1 and no ability, unless `foe` says otherwise. */
export function setupWith(request: Partial<RaidRequest> = {}, foe: Partial<Foe> = {}): RaidSetup {
  const usual: RaidRequest = { set: null, skills: ['tables'], layer: 1, pace: 'usual', advancesAlone: false };
  const setup = drawRaid(STARTER_TABLE, { ...usual, ...request }, 1);
  const plain = (drawn: Foe) => ({ ...drawn, hp: 150, multiplier: 1, ability: null, ...foe });
  return { ...setup, combat: { ...setup.combat, foes: setup.combat.foes.map((layer) => layer.map(plain)) } };
}

/** Deals after everything that happens, as a room does. */
export class TestRaid {
  readonly table: Table<RaidTypes>;
  dealer: RaidDealer;

  constructor(setup: RaidSetup, seed = 1) {
    this.table = new Table(raidGame, setup, seed);
    this.dealer = new RaidDealer(setup, seed, 0.85);
  }

  /** With the first enemy's entrance behind it. */
  static fighting(players: number | Partial<Needs>[], setup = setupWith(), seed = 1): TestRaid {
    const raid = new TestRaid(setup, seed);
    for (const needs of typeof players === 'number' ? new Array<object>(players).fill({}) : players) raid.join(needs);
    raid.send({ type: 'start' });
    raid.press('next');
    return raid;
  }

  get board(): RaidBoardView {
    return boardView(this.table.state);
  }

  pupil(seat: Seat): RaidPupilView {
    return pupilView(this.table.state, seat);
  }

  join(needs: Partial<Needs> = {}): Seat {
    const seat = this.table.state.players.length;
    this.send({ type: 'join', timeFactor: 1, fewerChoices: false, ...needs }, seat);
    return seat;
  }

  send(intent: RaidTypes['intent'], seat?: Seat): string | undefined {
    const refusal = this.table.send(intent, seat);
    this.deal();
    return refusal;
  }

  wait(ms: number): void {
    this.table.wait(ms);
    this.deal();
  }

  press(type: 'next' | 'skip' | 'add-time', ms = 10_000): string | undefined {
    return this.send({ type, cue: this.table.state.cue, ms });
  }

  move(seat: Seat, move: RaidMove): string | undefined {
    const intent = this.dealer.intentFor(this.table.state, seat, move);
    return intent ? this.send(intent, seat) : 'no-place';
  }

  tap(seat: Seat, type: 'concede' | 'proceed'): string | undefined {
    return this.move(seat, { type, number: this.pupil(seat).turn.number });
  }

  /** Of her open question or her correction. */
  questionId(seat: Seat): string {
    const { turn } = this.pupil(seat);
    return 'question' in turn ? turn.question.id : '';
  }

  answer(seat: Seat, isRight = true): string | undefined {
    const given = isRight ? this.keyTo(this.questionId(seat)) : '-1';
    return this.move(seat, { type: 'answer', number: this.pupil(seat).turn.number, given });
  }

  /** And goes on from the correction. */
  miss(seat: Seat): void {
    this.answer(seat, false);
    this.tap(seat, 'proceed');
  }

  /** Everyone who has a question hits in turn, until the enemy falls. */
  beatFoe(): void {
    const { length } = this.table.state.players;
    for (let turn = 0; this.table.state.phase.kind === 'fight'; turn++) this.answer(turn % length);
  }

  private keyTo(id: string): string {
    const { set } = this.table.setup;
    if (set) return set.questions.find((question) => question.id === id)?.answers[0] ?? '';
    return id && factOf(id).answer;
  }

  private deal(): void {
    for (const dealing of this.dealer.deal(this.table.state)) this.table.send(dealing);
  }
}
