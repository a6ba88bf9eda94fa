import type { ComponentChildren, VNode } from 'preact';
import { NOBODY, NOWHERE } from '../../../shared/board/board';
import type { Objection } from '../../../shared/tactics/command';
import { type Actor, type Fight, isStanding, turnOrder } from '../../../shared/tactics/fight';
import type { Fate, Forecast } from '../../../shared/tactics/forecast';
import { numeral } from '../../../shared/tactics/numerals';
import { isAttack } from '../../../shared/tactics/rules';
import { PipLegend, Pips } from './pip';

export const OBJECTIONS: Readonly<Record<Objection, string>> = {
  'no-way': 'No way through',
  cooling: 'Not ready yet',
  'no-target': 'Nothing to aim at',
};

/** Past this many, each gets one line; past the second figure, the board's own numerals must do. */
const ROOMY = 6;
const MOST = 16;

function intentOf(actor: Actor): ComponentChildren {
  const skill = actor.skills[actor.slot];
  if (actor.action === 'use' && isAttack(skill))
    return (
      <em>
        {skill.effect === 'shot' ? 'Shoots' : 'Strikes'} for {skill.damage}
      </em>
    );
  if (actor.quarry === NOBODY) return actor.errand === NOWHERE ? 'Keeps watch' : 'Searches';
  if (actor.action === 'turn') return 'Turns about';
  return actor.action === 'step' ? 'Moves' : 'Waits';
}

function outcomeOf(fate: Fate | undefined, mine: boolean): ComponentChildren {
  if (!fate) return 'Unhurt';
  if (fate.fall) return <em>{fate.fall === 'drown' ? 'Drowns' : mine ? 'You fall' : 'Falls'}</em>;
  const lost = fate.stamina + fate.armour + fate.health > 0;
  return (
    <>
      {lost && (
        <span class="loss">
          −<Pips kind="stamina" count={fate.stamina} />
          <Pips kind="armour" count={fate.armour} />
          <Pips kind="health" count={fate.health} />{' '}
        </span>
      )}
      {fate.cancelled ? <em>{fate.cancelled}</em> : fate.blocked && 'Blocks'}
    </>
  );
}

interface Props {
  readonly fight: Fight;
  readonly forecast: Forecast | null;
  /** Whether the player can see a cell. Without it he sees all. */
  readonly sees?: (cell: number) => boolean;
}

/** Who acts, in order, and what each means to do; or, under a preview, what becomes of each. */
export function Roster({ fight, forecast, sees }: Props): VNode {
  const actors = turnOrder(fight)
    .map((id) => fight.actors[id])
    .filter((actor) => isStanding(actor) && (sees?.(actor.cell) ?? true))
    .slice(0, MOST);
  const fates = forecast?.objection === null ? forecast.fates : null;
  const line = (actor: Actor): ComponentChildren => {
    const mine = actor.id === fight.player;
    if (fates) return outcomeOf(fates.get(actor.id), mine);
    if (!mine) return intentOf(actor);
    return forecast?.objection ? <em>{OBJECTIONS[forecast.objection]}</em> : 'Your move';
  };
  return (
    <aside class={`side-panel roster ${fates ? 'foreseen' : ''} ${actors.length > ROOMY ? 'crowded' : ''}`}>
      <h3>{fates ? 'Preview' : 'This turn'}</h3>
      {actors.map((actor, index) => (
        <div class={actor.id === fight.player ? 'entry mine' : 'entry'} key={actor.id}>
          <span class="numeral">{numeral(index + 1)}</span>
          <b>{actor.id === fight.player ? 'You' : actor.unit.name}</b>
          <p>{line(actor)}</p>
        </div>
      ))}
      {actors.length <= ROOMY && <PipLegend />}
    </aside>
  );
}
