import type { Site } from './site';

interface Crash {
  /** What the log should then say, once. */
  readonly fault?: string;
  cause(site: Site): Promise<unknown>;
}

const kill = (pattern: RegExp) => async (site: Site) => {
  for (const pid of site.kiosk.processes(pattern)) process.kill(pid, 'SIGKILL');
};

/** Each ends in a new page. The calls that die with the old one are not waited for. */
export const CRASHES = {
  page: { fault: 'The page crashed.', cause: kill(/--type=renderer/) },
  browser: { fault: 'Chromium died (SIGKILL).', cause: kill(/--app=/) },
  hang: { fault: 'The page hung.', cause: async (site) => void site.life('hang').catch(() => null) },
  webgl: {
    fault: 'The page lost WebGL.',
    async cause(site) {
      await site.life('loseWebGl', false);
      void site.life('idle', 3).catch(() => null);
    },
  },
  main: { cause: async (site) => process.kill((await site.askMain('wait')).pid, 'SIGKILL') },
} satisfies Record<string, Crash>;

export type CrashName = keyof typeof CRASHES;

export function faultOf(name: CrashName): string | undefined {
  return (CRASHES[name] as Crash).fault;
}
