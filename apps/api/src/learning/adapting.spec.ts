import { factOf } from '@teneffus/questions/arithmetic';
import { itemOfFact } from '@teneffus/questions/learner';
import { seatClass } from '../testing/classes';
import { RemoteGame } from '../testing/remote-game';
import { TestSchool } from '../testing/test-school';

const school = new TestSchool();

beforeAll(() => school.start());
afterAll(() => school.stop());

it('gives a weak and a strong pupil different sums, and stores what it learnt of both', async () => {
  const { cards } = await seatClass(await school.teacher(), 2);
  const play = async ({ code, pupilId }, knows) => {
    const client = await school.pupil(code);
    const priors = [];
    for (let game; priors.length < 40;) {
      const id = await game?.toNextBlow();
      if (!id) {
        game = await RemoteGame.start(client, { game: 'battle', skills: ['tables'] });
        continue;
      }
      const { prior } = itemOfFact(id, 'tables');
      priors.push(prior);
      await game.answer(knows(prior) ? factOf(id).answer : '0');
    }
    const [ability] = await school.db.query('SELECT * FROM abilities WHERE pupil_id = $1', [pupilId]);
    const due = await school.db.query('SELECT due_day FROM memories WHERE pupil_id = $1 AND box > 0', [pupilId]);
    expect(Math.min(...due.map(({ due_day: day }) => day))).toBeGreaterThan(Date.now() / 86_400_000);
    return { ability: ability.value, hardness: priors.slice(20).reduce((sum, prior) => sum + prior) / 20 };
  };

  // The server draws its own seeds, so these two leave nothing to luck.
  const weak = await play(cards[0], (prior) => prior < -0.5);
  const strong = await play(cards[1], () => true);
  expect(strong.ability).toBeGreaterThan(weak.ability + 1);
  expect(strong.hardness).toBeGreaterThan(weak.hardness + 0.5);
});
