const tr = {
  pause: 'Duraklat',
  mute: 'Sesi kapat',
  unmute: 'Sesi aç',
  fullScreen: 'Tam ekran',
  leaveFullScreen: 'Tam ekrandan çık',
  erase: 'Son rakamı sil',
  clear: 'Hepsini sil',
  less: '{{name}}: azalt',
  more: '{{name}}: artır',
};

const en: typeof tr = {
  pause: 'Pause',
  mute: 'Mute',
  unmute: 'Turn sound on',
  fullScreen: 'Full screen',
  leaveFullScreen: 'Leave full screen',
  erase: 'Erase the last digit',
  clear: 'Erase all',
  less: '{{name}}: less',
  more: '{{name}}: more',
};

export const UI_TEXTS = { tr: { ui: tr }, en: { ui: en } };
