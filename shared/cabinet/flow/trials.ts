import { trialSetup } from '../../content/content';
import { differ } from '../../game/differ';
import { Trial } from '../../trials/trial';
import type { QuestOpener } from './quest';

export const TRIALS: QuestOpener = {
  open: (content, seat, seed) => Trial.open(trialSetup(content, seat, seed)),

  /** Goes straight to the trial that was edited or added, so that its designer need not play up to it. */
  reopen(content, game) {
    const before = (game as Trial).setup;
    const setup = trialSetup(content, before.seat, before.seed);
    if (!differ(setup, before)) return null;
    const edited = setup.trials.findIndex((trial) => before.trials.every((old) => differ(old, trial)));
    return Trial.openAt(setup, edited >= 0 ? edited : Math.min(game.run.stage, setup.trials.length - 1));
  },
};
