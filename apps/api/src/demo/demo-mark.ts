/** On every screen and every printed page. `data-demo` also gives the apps browser storage apart from a real school's. */
export function markAsDemo(page: string): string {
  const mark = `
    <style nonce="__CSP_NONCE__">
      .demo-mark {
        position: fixed; z-index: 10000; bottom: 0; left: 50%; transform: translateX(-50%); padding: 1px 10px 0;
        border-radius: 8px 8px 0 0; background: #ffd447; color: #2b2100; font: 700 12px/16px sans-serif;
        white-space: nowrap; pointer-events: none;
      }
    </style>
    <aside class="demo-mark">DEMO · Uydurma okul · <span lang="en">A made-up school</span></aside>`;
  return page.replace('<html', '<html data-demo').replace('</body>', `${mark}</body>`);
}
