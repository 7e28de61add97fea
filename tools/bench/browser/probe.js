// Runs in the page, for `slow-board.ts`.
let tap = { pressMs: 16, resultMs: 16, showsPress: false };
const noteEvents = (entries) => {
  for (const { interactionId, name, duration } of entries) {
    if (interactionId) tap.resultMs = Math.max(tap.resultMs, duration);
    if (name === 'pointerdown') tap.pressMs = duration;
  }
};
const observer = new PerformanceObserver((list) => noteEvents(list.getEntries()));
observer.observe({ type: 'event', durationThreshold: 16 });

// Whether the button has moved by the first frame after the finger came down.
addEventListener(
  'pointerdown',
  ({ target }) => {
    const button = target.closest('button');
    const before = button && getComputedStyle(button).transform;
    if (button) requestAnimationFrame(() => (tap.showsPress = getComputedStyle(button).transform !== before));
  },
  { capture: true },
);

window.probe = {
  /** The browser reports no event that was answered within 16 ms. */
  takeTap() {
    noteEvents(observer.takeRecords());
    const { pressMs, resultMs, showsPress } = tap;
    tap = { pressMs: 16, resultMs: 16, showsPress: false };
    return { firstMs: showsPress ? pressMs : resultMs, resultMs };
  },

  /** The gaps between frames, from the one before the next `eventName` until `leastMs` have passed and nothing is busy. */
  watchFrames(eventName, leastMs) {
    let [start, last] = [undefined, undefined];
    const gaps = [];
    addEventListener(eventName, ({ timeStamp }) => (start = timeStamp), { once: true, capture: true });
    this.frames = new Promise((resolve) => {
      const busy = document.querySelector('[data-testid=candy-grid]');
      const onFrame = (now) => {
        if (start !== undefined && last !== undefined) gaps.push(now - last);
        last = now;
        if (now - start >= leastMs && busy?.getAttribute('aria-busy') !== 'true') resolve(gaps);
        else requestAnimationFrame(onFrame);
      };
      requestAnimationFrame(onFrame);
    });
  },
};
