import type { Content } from '../../shared/content/content';
import type { Core } from '../core/core';
import { ASSETS } from '../paths';
import { contentFolder, loadContent } from './load';

/** Gives the page its content at each boot, and in development after each save. */
export async function startContent(core: Core): Promise<() => Content> {
  const { data, kiosk, watch } = core.options;
  let loaded = loadContent(data);
  const tellPage = (): void => core.send({ type: 'content', ...loaded });
  for (const problem of loaded.problems) core.events.emit('fault', problem);
  core.addToBoot(() => ({ content: loaded.content }));
  // A passer-by can do nothing about a bad file; somebody at a desk can.
  if (!kiosk) core.events.on('page-up', () => loaded.problems.length > 0 && tellPage());
  const current = (): Content => loaded.content;
  if (!watch) return current;

  const { watchContent } = await import('./watch');
  const stop = await watchContent(ASSETS, contentFolder(data), loaded, (next) => {
    loaded = next;
    console.error(next.problems.join('\n') || 'Content reloaded.');
    tellPage();
  });
  core.onStop(stop);
  return current;
}
