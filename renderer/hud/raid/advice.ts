import { neighbour, NOWHERE } from '../../../shared/board/board';
import { DIRS } from '../../../shared/board/direction';
import { isDeedDone } from '../../../shared/raid/deed';
import { BALLISTA, BARRICADE, CHEST, CRATE, JAR, MERCENARY, MERCHANT } from '../../../shared/raid/features';
import { heroOf, type Night } from '../../../shared/raid/night';
import type { Raid } from '../../../shared/raid/raid';
import { weaponUnderfoot } from '../../../shared/raid/spoils';
import { isHostile, isStanding } from '../../../shared/tactics/fight';
import { distance } from '../../../shared/tactics/geometry';
import { cellsUnderFire } from '../../scene/raid/threats';
import { counted } from '../footer';

export interface Advice {
  readonly control?: 'stick' | 'button2';
  readonly text: string;
  readonly urgent?: boolean;
}

/** The turns for which the first stage says how to move. */
const FIRST_TURNS = 5;

/** What he must do to get out. */
export function taskOf(night: Night): string {
  const { land, pack, plan } = night;
  if (isDeedDone(night)) return 'The gate is open. Get out through it!';
  if (land.deed === 'barricade') return 'Follow the arrow on the map and break out of the gate';
  if (land.deed === 'ballista') return 'Follow the arrow and wreck the ballista at the gate';
  return pack.cash < plan.fee
    ? `The mercenary at the gate wants ${plan.fee} coins. Rob the pay chest`
    : `Pay the mercenary at the gate ${plan.fee} coins to open it`;
}

/** From the hero to the nearest hound that is after him. */
export function cellsToHound({ night, fight, sight }: Raid): number {
  return fight.actors.reduce(
    (least, actor) =>
      night.duties[actor.id].chasing && isStanding(actor)
        ? Math.min(least, distance(fight.board, actor.cell, sight.eye))
        : least,
    Infinity,
  );
}

function warning(game: Raid): Advice | null {
  const { night, sight } = game;
  const hound = cellsToHound(game);
  if (hound === 1)
    return { control: 'button2', text: 'The hound will leap! Get ready to mash', urgent: true };
  if (
    night.engines.some((each) => each.target !== NOWHERE && cellsUnderFire(night, each).includes(sight.eye))
  )
    return { text: 'Get off the stripes!', urgent: true };
  return hound < Infinity ? { text: 'A hound is after you. Save your stamina', urgent: true } : null;
}

function withinReach({ night, fight, sight, run }: Raid): Advice | null {
  const weapon = weaponUnderfoot(night);
  if (weapon) {
    const { name, hint } = fight.rules.skills[weapon];
    return { control: 'button2', text: `Take the ${name}. ${hint}` };
  }
  const beside = DIRS.map((dir) => night.features[neighbour(fight.board, sight.eye, dir)]);
  const short = night.plan.fee - night.pack.cash;
  if (beside.includes(MERCENARY))
    return short > 0
      ? { text: `He wants ${counted(short, 'more coin')}` }
      : { control: 'button2', text: `Hire him for ${night.plan.fee} coins` };
  if (beside.includes(MERCHANT)) return { control: 'button2', text: 'Trade with the merchant' };
  if (beside.includes(JAR)) return { text: 'Oil explodes. Hit it from afar' };
  if ([BARRICADE, BALLISTA, CHEST].some((held) => beside.includes(held)))
    return { control: 'stick', text: 'Push into it to break it' };
  return run.stage === 0 && beside.includes(CRATE)
    ? { control: 'stick', text: 'Push into a crate to loot it' }
    : null;
}

function lesson({ night, fight, sight, run, progress }: Raid): Advice | null {
  if (progress.stride.winded && night.spent > 0) return { text: 'Out of breath: running spends stamina' };
  if (night.engines.some(({ cell }) => night.features[cell] === BALLISTA && sight.sees(cell)))
    return { text: 'The ballista shoots down the stripes. Come at it from the side' };
  if (run.stage > 0) return null;
  if (fight.round <= FIRST_TURNS) return { control: 'stick', text: 'Tap to creep. Hold to run, loudly' };
  const hero = heroOf(night);
  const foes = fight.actors.filter((actor) => sight.sees(actor.cell) && isHostile(fight, actor, hero));
  if (foes.some(({ quarry }) => quarry === hero.id))
    return { control: 'stick', text: 'Seen! Push into a foe to strike' };
  if (foes.length === 0 && night.noticed > 0) return { text: 'Each alarm brings another guard to the gate' };
  return foes.length > 0 ? { text: 'They see the cells marked with eyes. Reeds hide you' } : null;
}

/** The one thing that most needs saying now, if anything does. */
export function adviceFor(game: Raid): Advice | null {
  return warning(game) ?? withinReach(game) ?? lesson(game);
}
