import { NONE } from '../../shared/cabinet/option-kinds';
import type { Settings } from '../../shared/cabinet/options';
import type { PageSettings } from '../../shared/cabinet/settings';

export function isQuiet({ quietFrom, quietUntil }: Settings, now: Date): boolean {
  if (quietFrom === NONE) return false;
  const minutesAfterStart = (minute: number): number => (minute - quietFrom + 1440) % 1440;
  return minutesAfterStart(now.getHours() * 60 + now.getMinutes()) < minutesAfterStart(quietUntil);
}

export function pageSettings(settings: Settings, fault: boolean, now: Date): PageSettings {
  return {
    modes: settings.modes,
    firstRung: settings.firstRung,
    idleSeconds: settings.idleSeconds,
    thinkSeconds: settings.thinkSeconds,
    creditMinutes: settings.freePlay ? 0 : settings.creditMinutes,
    palette: settings.palette,
    quality: settings.quality,
    overscan: settings.overscan,
    masterVolume: settings.masterVolume,
    attractVolume: settings.attractVolume,
    attractBestMatches: settings.attractBestMatches,
    frameOverlay: settings.frameOverlay,
    quiet: isQuiet(settings, now),
    fault,
  };
}
