import { neighbour, NOWHERE } from '../../../shared/board/board';
import { DIRS } from '../../../shared/board/direction';
import { isDeedDone } from '../../../shared/raid/deed';
import { JAR, MERCENARY, MERCHANT } from '../../../shared/raid/features';
import { heroOf, type Night } from '../../../shared/raid/night';
import type { Raid } from '../../../shared/raid/raid';
import { weaponUnderfoot } from '../../../shared/raid/spoils';
import { isStanding } from '../../../shared/tactics/fight';
import { distance, isWithin } from '../../../shared/tactics/geometry';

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
  if (land.deed === 'barricade') return 'Follow the arrow to the gate and break the barricade';
  if (land.deed === 'ballista') return 'Follow the arrow and wreck the ballista at the gate';
  return pack.cash < plan.fee
    ? `The mercenary at the gate wants ${plan.fee} coins. Rob the pay chest`
    : `Pay the mercenary at the gate ${plan.fee} coins to open it`;
}

/** The one thing that most needs saying now, if anything does. */
export function adviceFor({ night, fight, sight, run, setup, progress }: Raid): Advice | null {
  const { board, actors } = fight;
  const hero = heroOf(night);
  const hounds = actors.filter((actor) => night.duties[actor.id].chasing);
  if (hounds.some(({ cell }) => distance(board, cell, hero.cell) === 1))
    return { control: 'button2', text: 'The hound will leap! Be ready to hammer', urgent: true };
  const aimed = night.engines.some(
    ({ target }) => target !== NOWHERE && isWithin(board, target, hero.cell, setup.rules.blast.radius),
  );
  if (aimed) return { text: 'Get off the stripes!', urgent: true };
  if (hounds.length > 0) return { text: 'A hound is after you. Save your stamina', urgent: true };
  const weapon = weaponUnderfoot(night);
  if (weapon) {
    const { name, hint } = fight.rules.skills[weapon];
    return { control: 'button2', text: `Take the ${name}. ${hint}` };
  }
  const beside = DIRS.map((dir) => night.features[neighbour(board, hero.cell, dir)]);
  const short = night.plan.fee - night.pack.cash;
  if (beside.includes(MERCENARY))
    return short > 0
      ? { text: `He wants ${short} more coins` }
      : { control: 'button2', text: `Hire him for ${night.plan.fee}` };
  if (beside.includes(MERCHANT)) return { control: 'button2', text: 'Trade' };
  if (beside.includes(JAR)) return { text: 'Oil explodes. Hit it from afar' };
  if (progress.stride.winded && night.spent > 0) return { text: 'Out of breath: running spends stamina' };
  if (run.stage > 0) return null;
  if (fight.round <= FIRST_TURNS) return { control: 'stick', text: 'Tap to creep. Hold to run, loudly' };
  const near = actors.filter(
    (actor) => isStanding(actor) && actor.side !== hero.side && sight.sees(actor.cell),
  );
  if (near.some(({ quarry }) => quarry === hero.id))
    return { control: 'stick', text: 'Seen! Push into a foe to strike' };
  return near.length > 0 && !night.noticed ? { text: 'Keep off the watched ground. Reeds hide you' } : null;
}
