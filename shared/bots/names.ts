export const BOT_NAMES = [
  'recruit',
  'veteran',
  'general',
  'idle',
  'rusher',
  'turtle',
  'blob',
  'swarm',
  'masher',
  'boxer',
  'sage',
] as const;
export type BotName = (typeof BOT_NAMES)[number];
