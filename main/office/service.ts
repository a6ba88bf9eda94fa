import * as z from 'zod';
import { PURCHASES } from '../../shared/cabinet/purse';
import type { Content } from '../../shared/content/content';
import { MODES } from '../../shared/game/game';
import type { Core } from '../core/core';
import { SCORE } from '../money/scores';
import { paletteProblem } from '../settings/palette';
import { openOffice, type Office } from './office';
import { serveMenu } from './service-menu';

const ticket = z.int().min(0);
const mode = z.enum(MODES);
const PAY = z.object({ type: z.literal('pay'), ticket, purchase: z.enum(PURCHASES) });
const SETTLE = z.object({ type: z.literal('settle'), ticket, mode, seconds: z.number().min(0).max(1e7) });
const REFUND = z.object({ type: z.literal('refund'), ticket });
const NEW_SCORE = z.object({ type: z.literal('score'), mode, score: SCORE });

/** Joins the office to the page and to the coin door. */
export async function startOffice(core: Core): Promise<Office> {
  const { data, freePlay, quality } = core.options;
  const office = await openOffice({
    data,
    freePlay,
    quality,
    send: (message) => core.send(message),
    log: core.log,
  });
  const { till } = office;

  core.addToBoot(() => office.boot());
  core.handle(PAY, (message) => till.pay(message.ticket, message.purchase));
  core.handle(SETTLE, (message) => till.settle(message.ticket, message.mode, message.seconds));
  core.handle(REFUND, (message) => till.refund(message.ticket));
  core.handle(NEW_SCORE, (message) => office.addScore(message.mode, message.score));
  core.events.on('page-up', () => office.pageUp());
  core.events.on('page-down', () => office.pageGone());
  core.events.on('fault', (text) => office.faults.remember(text, text));
  core.events.on('switch', ({ name, down, time, desk }) => {
    if (name !== 'service') office.coinEdge(name === 'coin1' ? 0 : 1, down, time, desk);
    else if (down) office.serviceButton();
  });
  serveMenu(core, office);
  core.onStop(() => office.close());
  return office;
}

export function checkPalette({ settings, faults }: Office, content: () => Content): void {
  const check = (): void => {
    const problem = paletteProblem(settings.value, content());
    if (problem) faults.set('palette', problem);
    else faults.clear('palette');
  };
  settings.onChange(check);
  check();
}
