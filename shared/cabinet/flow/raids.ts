import { raidSetup } from '../../content/content';
import { differ } from '../../game/differ';
import { Raid } from '../../raid/raid';
import type { QuestOpener } from './quest';

export const RAIDS: QuestOpener = {
  open: (content, seat, seed) => Raid.open(raidSetup(content, seat, seed)),

  /** Goes straight to a stage that an edit has changed, unless it has changed this one too. */
  reopen(content, game) {
    const before = (game as Raid).setup;
    const setup = raidSetup(content, before.seat, before.seed);
    if (!differ(setup, before)) return null;
    const edited = setup.stages.map((stage) => before.stages.every((old) => differ(old, stage)));
    const current = Math.min(game.run.stage, setup.stages.length - 1);
    return Raid.openAt(setup, edited[current] || !edited.includes(true) ? current : edited.indexOf(true));
  },
};
