import type { Answer } from '@teneffus/engine';
import { AssignmentRow } from '../assignments/assignment.entity';
import { leftToDo } from '../assignments/progress';
import { insertAll } from '../database/queries';
import { answerRows, recordAnswers } from '../runs/answers';
import { InputRow } from '../runs/run.entities';
import type { PupilRunRow } from './play.entities';
import { askedIn, isSameSource, isTest, type Played, type Sitting, type Table } from './table';

/** Stores the inputs that lead from one state of a run to the next, and the answers that they give. */
export async function storeStep(
  { manager, pupil }: Sitting,
  table: Table,
  { runId, source }: PupilRunRow,
  [from, to]: [Played, Played],
): Promise<void> {
  const inputs = to.log
    .slice(from.log.length)
    .map((input, place) => ({ runId, number: from.log.length + place, input }));
  await insertAll(manager, InputRow, inputs);

  const asked = askedIn(to.log);
  // One pupil's answers are in the order of her questions. The word game deals none.
  const sourceOf = (number: number) => asked[number] ?? source;
  const [answers, dropped] = [answersIn(table, to), table.dropped(to)];
  for (let number = answersIn(table, from).length; number < answers.length; number++) {
    const { setId, assignmentId } = sourceOf(number);
    const assignment = assignmentId === null ? null : await manager.findOneBy(AssignmentRow, { id: assignmentId });
    // A test counts it as a miss, or she could end the game on each question that she does not know.
    const isDropped = dropped !== null && number === answers.length - 1;
    if (isDropped && !(isTest(assignment) && (await leftToDo(manager, assignment, pupil.id)) > 0)) continue;

    // A battle outlasts its assignments, and a miss in one makes no retry in the next.
    const ofSource = answers.filter((_, place) => place <= number && isSameSource(sourceOf(place), sourceOf(number)));
    const hers = { number, setId, pupilId: pupil.id, assignmentId: assignment?.id ?? null };
    const rows = answerRows(runId, ofSource).slice(-1);
    await recordAnswers(
      manager,
      rows.map((row) => ({ ...row, ...hers })),
    );
  }
}

function answersIn(table: Table, played: Played): Answer[] {
  const [{ answers }, dropped] = [table.game.result(played.state), table.dropped(played)];
  return dropped ? [...answers, { ...dropped, seat: 0, given: null, right: false }] : answers;
}
