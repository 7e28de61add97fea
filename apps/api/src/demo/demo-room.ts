import type { INestApplication } from '@nestjs/common';
import { openRoomSchema } from '@teneffus/contracts';
import { Table, type Random } from '@teneffus/engine';
import { guessMove, READY_MS, ShowDealer, showGame } from '@teneffus/games/quiz/show';
import type { ShowPlayerView, ShowSetup, ShowTypes } from '@teneffus/games/quiz/show';
import { DataSource } from 'typeorm';
import type { PupilRow } from '../classes/class.entities';
import { insertAll } from '../database/queries';
import { isRude } from '../leaderboards/nicknames';
import { RoomOpener } from '../live/http/room-opener';
import { Rooms } from '../live/live.module';
import { InputRow, RunRow, SeatRow } from '../runs/run.entities';
import { SetRow } from '../sets/set.entities';

const QUESTION_COUNT = 6;
const KNOWN_IN_TEN = 7;

/** A quiz show that a class has played. Only its log is written: closing the room files it, as after a crash. */
export async function fillRoom(
  app: INestApplication,
  teacherId: string,
  pupils: readonly PupilRow[],
  random: Random,
): Promise<void> {
  const { manager } = app.get(DataSource);
  const classId = pupils.at(-1)?.classId;
  const { id: setId } = await manager.findOneByOrFail(SetRow, { starterKey: 'science-3' });
  const request = openRoomSchema.parse({ mode: 'quiz-show', classId, setId, questionCount: QUESTION_COUNT });
  const { id: runId } = await app.get(RoomOpener).open(teacherId, request);
  const { setup, seed } = await manager.findOneByOrFail(RunRow, { id: runId });

  const seats = pupils
    .filter((pupil) => pupil.classId === classId)
    .map(({ id: pupilId }, seat) => ({ runId, seat, pupilId, name: '' }));
  const table = new Table<ShowTypes>(showGame, setup as ShowSetup, seed);
  playShow(table, seats.length, random);
  await insertAll(manager, SeatRow, seats);
  await insertAll(
    manager,
    InputRow,
    table.inputs.map((input, number) => ({ runId, number, input })),
  );
  await app.get(Rooms).close(runId);
}

function playShow(table: Table<ShowTypes>, playerCount: number, random: Random): void {
  const dealer = new ShowDealer(table.setup, isRude);
  const seats = Array.from({ length: playerCount }, (_, seat) => seat);
  for (const seat of seats) table.send({ type: 'join', timeFactor: 1, fewerChoices: false }, seat);
  table.send({ type: 'start' });
  for (const { face, key } of table.setup.questions) {
    table.wait(READY_MS);
    for (const seat of random.shuffled(seats)) {
      table.wait(random.between(100, 600));
      const guess = guessMove(table.view(seat) as ShowPlayerView, random);
      const known = face.takesSeveral ? key.answers.join('\n') : key.answers[0];
      // A guess at a word would be a digit, so she lets her time run out.
      const given = random.below(10) < KNOWN_IN_TEN ? known : face.type !== 'text' && guess?.given;
      const answer = guess && given && dealer.intentFor(table.state, seat, { ...guess, given });
      if (answer) table.send(answer, seat);
    }
    table.wait(Math.max(...table.setup.questions.map(({ limitMs }) => limitMs)));
    while (table.state.stage === 'playing' && table.view().phase !== 'ready') {
      table.send({ type: 'next', cue: showGame.controls(table.state).cue });
    }
  }
}
