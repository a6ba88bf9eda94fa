import { type Edge, edge } from '../../shared/bus/input';
import type { Cabinet } from '../../shared/cabinet/flow/cabinet';
import type { Quest } from '../../shared/cabinet/flow/quest';
import { edgesFor } from '../../shared/tactics/gesture';
import { preview } from '../../shared/tactics/round';
import { solve } from '../../shared/trials/solver';
import type { Trial } from '../../shared/trials/trial';

/** From the select screen, plays the solver's lines, and stops with the last trial's first drowning aimed. */
export function stageTrial(cabinet: Cabinet): void {
  function give(edges: readonly Edge[]): void {
    for (const each of edges) {
      cabinet.receive({ ...each, time: 0 });
      cabinet.tick();
    }
  }
  for (const control of ['right', 'button1'] as const)
    give([edge(0, control, true), edge(0, control, false)]);
  const game = (cabinet.phase as Quest).game as Trial;
  const { tactics, rules, trials } = game.setup;
  for (const trial of trials) {
    const { fight, gesture } = game;
    for (const command of solve(tactics, rules, trial).win ?? []) {
      const edges = edgesFor(0, command, gesture.pick, fight.actors[fight.player].skills.length);
      const drowns = preview(fight, command).events.some(
        (event) => event.type === 'fall' && event.cause === 'drown',
      );
      if (drowns && trial === trials.at(-1)) return give(edges.slice(0, -2));
      give(edges);
    }
    while (game.run.phase === 'won') cabinet.tick();
  }
  throw new Error('Nobody drowns in the shortest win of the last trial.');
}
