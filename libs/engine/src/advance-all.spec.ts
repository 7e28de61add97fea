import fc from 'fast-check';
import { advance, advanceAll, createStep, HOST, replay } from '.';

/** `light` sets a fuse or moves it, `cut` puts it out, and a tap counts only while it burns. */
const deadline = (state) => state.endsAtMs;
const fuse = {
  start: () => ({ nowMs: 0, endsAtMs: null, taps: 0 }),
  deadline,
  step: createStep({
    copy: (state) => ({ ...state }),
    deadline,
    apply(draft, { type, atMs, forMs }, emit) {
      if (type !== 'light' && draft.endsAtMs === null) return 'not-lit';
      if (type === 'tap') draft.taps++;
      else draft.endsAtMs = type === 'light' ? atMs + forMs : null;
      emit({ type, atMs });
    },
  }),
};

const input = (type, atMs, forMs) => ({ id: `${type}-${atMs}`, seat: 0, atMs, type, forMs });
const fresh = () => ({ state: fuse.start(), inputCount: 0 });
const logOf = ({ accepted }) => accepted.map(({ id, atMs }) => (id.startsWith('deadline') ? `${id} at ${atMs}` : id));

it('logs a deadline between the inputs around it, and before one at its very time', () => {
  const inputs = [input('light', 0, 100), input('tap', 99), input('tap', 100), input('light', 150, 100)];
  const total = advanceAll(fuse, { ...fresh(), inputCount: 10 }, 300, inputs);
  expect(logOf(total)).toEqual(['light-0', 'tap-99', 'deadline-12 at 100', 'light-150', 'deadline-14 at 250']);
  expect(total.accepted[2].seat).toBe(HOST);
  expect(total.refused).toEqual([{ inputId: 'tap-100', reason: 'not-lit' }]);
});

it('logs no deadline that the batch moved, put out or has not reached', () => {
  const inputs = [input('light', 0, 100), input('light', 50, 100), input('cut', 120), input('light', 200, 101)];
  expect(advanceAll(fuse, fresh(), 300, inputs).accepted).toEqual(inputs);
});

it('steps once for a batch with no deadline in it', () => {
  const step = jest.fn(fuse.step);
  const taps = Array.from({ length: 500 }, (_, atMs) => input('tap', atMs));
  expect(advanceAll({ ...fuse, step }, fresh(), 500, [input('light', 0, 1000), ...taps]).state.taps).toBe(500);
  expect(step).toHaveBeenCalledTimes(1);
});

it('keeps the very same state when everything is refused', () => {
  const from = fresh();
  expect(advanceAll(fuse, from, 10, [input('tap', 5)]).state).toBe(from.state);
});

it('gives up on a game that refuses its own deadline, and answers for the inputs behind it', () => {
  const stuck = { ...fuse, step: createStep({ copy: (state) => state, deadline, apply: () => 'stuck' }) };
  const state = { ...fuse.start(), endsAtMs: 100 };
  expect(advanceAll(stuck, { state, inputCount: 0 }, 200, [input('tap', 150)])).toMatchObject({
    accepted: [],
    refused: [
      { inputId: 'deadline-0', reason: 'stuck' },
      { inputId: 'tap-150', reason: 'deadline-passed' },
    ],
  });
});

it('comes to the same log however inputs fall into batches, and that log replays', () => {
  const moves = fc.record({
    type: fc.constantFrom('light', 'tap', 'tap', 'cut'),
    gapMs: fc.nat(4),
    forMs: fc.nat(6),
    endsBatch: fc.boolean(),
  });
  const sum = (total, { state, events, refused, accepted }) => ({
    state,
    events: [...total.events, ...events],
    refused: [...total.refused, ...refused],
    accepted: [...total.accepted, ...accepted],
  });
  const after = ({ state, accepted }) => ({ state, inputCount: accepted.length });

  fc.assert(
    fc.property(fc.array(moves, { maxLength: 40, size: 'max' }), (list) => {
      let singly = { state: fuse.start(), events: [], refused: [], accepted: [] };
      let [batched, atMs] = [singly, 0];
      const batch = [];
      list.forEach(({ type, gapMs, forMs, endsBatch }, place) => {
        const next = { ...input(type, (atMs += gapMs), forMs), id: `input-${place}` };
        singly = sum(singly, advance(fuse, after(singly), atMs, next));
        batch.push(next);
        if (endsBatch) batched = sum(batched, advanceAll(fuse, after(batched), atMs, batch.splice(0)));
      });
      singly = sum(singly, advance(fuse, after(singly), atMs + 3));
      batched = sum(batched, advanceAll(fuse, after(batched), atMs + 3, batch));

      expect(batched).toEqual(singly);
      const { state, events, accepted } = batched;
      expect(replay(fuse, { inputs: accepted })).toEqual({ state, events, refused: [] });
    }),
    { seed: 1, numRuns: 300 },
  );
});
