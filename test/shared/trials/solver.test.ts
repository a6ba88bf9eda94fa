import fc from 'fast-check';
import { objectionTo } from '../../../shared/tactics/command';
import type { Fight } from '../../../shared/tactics/fight';
import { playRound, preview } from '../../../shared/tactics/round';
import { layOut, verdictOf } from '../../../shared/trials/layout';
import { commandsOf, search } from '../../../shared/trials/solver';
import { content } from '../../support/content';
import { layoutOf } from '../../support/fights';
import { anyLayout } from '../../support/layouts';

const { tactics, trialRules } = content;

/** Tries every line on whole copies, and takes no two positions to be the same. */
function bruteForce(fight: Fight, limit: number): number {
  const verdict = verdictOf(fight, [], limit);
  if (verdict) return verdict === 'won' ? fight.round - 1 : Infinity;
  const commands = commandsOf(fight, true).filter((command) => !objectionTo(fight, command));
  return Math.min(...commands.map((command) => bruteForce(preview(fight, command).after, limit)));
}

test('it finds the same shortest win as trying every line, and that win plays out', () => {
  let won = 0;
  fc.assert(
    fc.property(anyLayout(4, 2), (layout) => {
      const fight = layOut(tactics, trialRules, layout);
      const { win, finished } = search(fight, [], 4, true);
      expect([finished, win?.length ?? Infinity]).toEqual([true, bruteForce(fight, 4)]);
      if (!win) return;
      for (const command of win) playRound(fight, command, null);
      expect(verdictOf(fight, [], 4)).toBe('won');
      won++;
    }),
    { seed: 7, numRuns: 40 },
  );
  expect(won).toBeGreaterThan(8);
});

test('a search that runs out of room does not claim to have finished', () => {
  const fight = layOut(tactics, trialRules, layoutOf('.....p @..... .....p'));
  expect(search(fight, [], 40, true, 100)).toMatchObject({ win: null, finished: false });
});
