import fc from 'fast-check';
import { GROUND, NOBODY } from '../../../shared/board/board';
import { CONTROLS, edge } from '../../../shared/bus/input';
import { trialSetup } from '../../../shared/content/content';
import type { Command } from '../../../shared/tactics/command';
import { isStanding } from '../../../shared/tactics/fight';
import { forecastInMind } from '../../../shared/tactics/forecast';
import { saveActors } from '../../../shared/tactics/snapshot';
import { commandsOf } from '../../../shared/trials/solver';
import { Trial } from '../../../shared/trials/trial';
import { content } from '../../support/content';
import { edgesOf } from '../../support/fights';
import { anyLayout } from '../../support/layouts';

/** Holds a command in mind as a player does, and returns what he is shown and the edges that then give it. */
function consider(game: Trial, command: Command) {
  const edges = edgesOf(game, command);
  if (command.type === 'use') {
    game.step(edges.slice(0, -2));
    return { shown: forecastInMind(game.fight, game.gesture)!, commit: edges.slice(-2) };
  }
  const stick = (down: boolean) => (command.type === 'go' ? [edge(0, CONTROLS[command.dir], down)] : []);
  game.step([edge(0, 'button2', true), ...stick(true)]);
  const shown = forecastInMind(game.fight, game.gesture)!;
  // Letting go of a preview of waiting is what gives that command.
  const release = [...stick(false), edge(0, 'button2', false)];
  return { shown, commit: command.type === 'go' ? [...release, ...edges] : release };
}

test('on any board, the preview of any command is its outcome, and looking changes nothing', () => {
  let rounds = 0;
  fc.assert(
    fc.property(anyLayout(6, 5), fc.array(fc.nat(), { minLength: 14, maxLength: 14 }), (layout, choices) => {
      const game = Trial.open({
        ...trialSetup(content, 0, 1),
        trials: [{ ...layout, id: '', name: '', idea: '', par: 1 }],
      });
      const { fight } = game;
      const commands = commandsOf(fight, true);
      for (const choice of choices) {
        if (game.run.phase !== 'play') break;
        const before = JSON.stringify(saveActors(fight));
        const { shown, commit } = consider(game, commands[choice % commands.length]);
        expect(JSON.stringify(saveActors(fight))).toBe(before);
        const events = game.step(commit).filter(({ type }) => type !== 'won' && type !== 'lost');
        if (shown.objection) {
          expect(events).toEqual([{ type: 'refused', command: shown.command, why: shown.objection }]);
          continue;
        }
        rounds++;
        expect(JSON.stringify([events, saveActors(fight)])).toBe(
          JSON.stringify([shown.events, saveActors(shown.after)]),
        );

        const dodgers = events.flatMap((event) =>
          event.type === 'hurt' && event.cause === 'dodge' ? event.piece : [],
        );
        expect(new Set([...shown.fates].flatMap(([id, { dodged }]) => (dodged ? id : [])))).toEqual(
          new Set(dodgers),
        );

        // Whatever happened, the board is sound and no stamina has been made or mislaid.
        const standing = fight.actors.filter(isStanding);
        expect(fight.board.occupant.filter((id) => id !== NOBODY)).toHaveLength(standing.length);
        const sound = standing.every(
          ({ id, cell, stamina, dueNow, dueNext, unit }) =>
            fight.board.occupant[cell] === id &&
            fight.board.terrain[cell] === GROUND &&
            stamina + dueNow + dueNext === unit.stamina,
        );
        expect(sound).toBe(true);
      }
    }),
    { seed: 7, numRuns: 200 },
  );
  expect(rounds).toBeGreaterThan(800);
});
