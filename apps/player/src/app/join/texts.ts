const tr = { title: 'Kodunu yaz', unknown: 'Bu kod olmadı. Bir daha bak ve yeniden yaz.' };

const en: typeof tr = {
  title: 'Type your code',
  unknown: 'That code did not work. Look again, and type it once more.',
};

export const JOIN_TEXTS = { tr: { join: tr }, en: { join: en } };
