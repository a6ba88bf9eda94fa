import { Bus } from '../../shared/bus/bus';
import type { Source } from '../../shared/bus/source';
import type { Cabinet } from '../../shared/cabinet/flow/cabinet';
import type { Quest } from '../../shared/cabinet/flow/quest';
import { eachWithin } from '../../shared/raid/blast';
import { MANNERS, Raider } from '../../shared/raid/bot/raider';
import { FIRE, RIVER, TENT, TORCH } from '../../shared/raid/features';
import { Raid } from '../../shared/raid/raid';
import { actorAt } from '../../shared/tactics/fight';

/** About what the camera holds round the hero, in cells. */
const IN_FRAME = 6;

/** A picture should hold some of everything: men, flames, tents and water. */
function worthOf({ sight, night, fight }: Raid): number {
  const counts = { men: 0, flames: 0, tents: 0, water: 0, seen: 0 };
  eachWithin(fight.board, sight.eye, IN_FRAME, (cell) => {
    if (!sight.sees(cell)) return;
    const held = night.features[cell];
    counts.seen++;
    if (actorAt(fight, cell)) counts.men++;
    else if (held === FIRE || held === TORCH) counts.flames++;
    else if (held === TENT) counts.tents++;
    else if (held === RIVER) counts.water++;
  });
  const { men, flames, tents, water, seen } = counts;
  return seen * Math.min(men, 6) * (flames + 0.5) * Math.sqrt((tents + 1) * (Math.min(water, 12) + 2));
}

/** Starts a raid with a bot in the seat, and returns the tick of the run's best picture. */
export function stageRaid(cabinet: Cabinet): number {
  cabinet.panel.source = () => new Raider(MANNERS.scout, 1) as Source;
  cabinet.startSolo('raid', 0, null);
  const { setup } = (cabinet.phase as Quest).game as Raid;
  const rehearsal = new Bus(Raid.open(setup), [new Raider(MANNERS.scout, 1)]);
  const best = { tick: 0, worth: 0 };
  for (const { game } = rehearsal; !game.result && game.run.phase !== 'out';) {
    const turned = rehearsal.step().some(({ type }) => type === 'round');
    const worth = turned && game.run.phase === 'play' ? worthOf(game) : 0;
    if (worth > best.worth) Object.assign(best, { tick: game.tick, worth });
  }
  return best.tick;
}
