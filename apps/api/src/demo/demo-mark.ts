/** On every screen and every printed page. `data-demo` also gives the apps browser storage apart from a real school's. */
export function markAsDemo(page: string): string {
  const mark = `
    <style nonce="__CSP_NONCE__">
      .demo-mark {
        position: fixed; z-index: 10000; top: 0; left: 50%; transform: translateX(-50%); margin: 0; padding: 0 10px 1px;
        border-radius: 0 0 8px 8px; background: #ffd447; color: #2b2100; font: 700 12px/16px sans-serif;
        white-space: nowrap; pointer-events: none;
      }
    </style>
    <aside class="demo-mark">DEMO · Uydurma okul · <span lang="en">A made-up school</span></aside>`;
  return page.replace('<html', '<html data-demo').replace('</body>', `${mark}</body>`);
}
