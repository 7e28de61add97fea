import type { FoundPupil, Page, PupilSearch } from '@teneffus/contracts';
import { numberKey } from '@teneffus/contracts/pupil-fields';
import { searchKey } from '@teneffus/questions';
import type { EntityManager } from 'typeorm';
import { naturally } from '../classes/pupil-rows';
import { pageWindow } from '../database/queries';
import { classKey } from '../games/class-key';
import { AnswerRow } from '../runs/run.entities';

type Candidate = Omit<FoundPupil, 'answerCount'> & { nameKey: string };

const wholeName = ({ firstName, lastName }: Candidate) => `${firstName} ${lastName}`;

/** The whole school, with leavers and archived classes. Turkish is folded here, as the embedded database cannot. */
export async function searchPupils(manager: EntityManager, search: PupilSearch): Promise<Page<FoundPupil>> {
  const pupils = await manager.query<Candidate[]>(
    `SELECT pupils.id, number, first_name AS "firstName", last_name AS "lastName", name AS "className",
       name_key AS "nameKey", archived_at IS NOT NULL AS "isArchived", left_at IS NOT NULL AS "hasLeft"
     FROM pupils JOIN classes ON classes.id = class_id ORDER BY pupils.id`,
  );
  const words = search.text
    .split(' ')
    .map((word) => ({ name: searchKey(word), number: numberKey(word), class: classKey(word) }));
  const wholeClass = classKey(search.text);
  const matches = (pupil: Candidate) => {
    const [name, number] = [searchKey(wholeName(pupil)), numberKey(pupil.number)];
    return words.every((word) => name.includes(word.name) || word.number === number || word.class === pupil.nameKey);
  };
  const found = pupils
    .filter((pupil) => pupil.nameKey === wholeClass || matches(pupil))
    .sort((a, b) => naturally(wholeName(a), wholeName(b)) || naturally(a.className, b.className));

  const { skip, take } = pageWindow(search);
  const items = [];
  for (const { nameKey, ...pupil } of found.slice(skip, skip + take)) {
    items.push({ ...pupil, answerCount: await manager.countBy(AnswerRow, { pupilId: pupil.id }) });
  }
  return { items, total: found.length };
}
