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

/** Those who play Raid. */
export const RAIDER_NAMES = ['stranger', 'charger', 'scout'] as const;
export type RaiderName = (typeof RAIDER_NAMES)[number];
