const tr = {
  podium: 'Kürsü',
  leaders: 'Önde gidenler',
  nobody: 'Bu oyunda puan alan olmadı.',
  more: 've {{count}} kişi daha',
  points: '{{count|puan|puan}}',
  wellPlayed: 'Eline sağlık!',
  amongPlayers: '{{count}} kişi arasında',
  amongTeams: '{{count}} takım arasında',
};

const en: typeof tr = {
  podium: 'Podium',
  leaders: 'Leaders',
  nobody: 'Nobody scored in this game.',
  more: 'and {{count}} more',
  points: '{{count|point|points}}',
  wellPlayed: 'Well played!',
  amongPlayers: 'of {{count}} {{count|player|players}}',
  amongTeams: 'of {{count}} {{count|team|teams}}',
};

export const RANKING_TEXTS = { tr: { ranking: tr }, en: { ranking: en } };
