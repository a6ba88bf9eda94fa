import type { ComponentChildren, VNode } from 'preact';
import { NOBODY, NOWHERE } from '../../../shared/board/board';
import { cellsStruck } from '../../../shared/tactics/blows';
import type { Objection } from '../../../shared/tactics/command';
import { type Actor, type Fight, isHidden, isStanding, turnOrder } from '../../../shared/tactics/fight';
import type { Fate, Forecast } from '../../../shared/tactics/forecast';
import { numeral } from '../../../shared/tactics/numerals';
import { isAttack } from '../../../shared/tactics/rules';
import { PIP_LEGEND, Pips } from './pip';

export const OBJECTIONS: Readonly<Record<Objection, string>> = {
  'no-way': 'No way through',
  cooling: 'Not ready yet',
  'no-target': 'Nothing to aim at',
};

/** Past this many, each gets one line; past the second figure, the board's own numerals must do. */
const ROOMY = 6;
const MOST = 16;

/** The damage that he means for the cell in which the player stands. */
function threatOf({ board, actors, player }: Fight, actor: Actor): number {
  const skill = actor.skills[actor.slot];
  if (actor.id === player || actor.action !== 'use' || !isAttack(skill)) return 0;
  return cellsStruck(board, skill, actor.cell, actor.aim).includes(actors[player].cell) ? skill.damage : 0;
}

function intentOf(fight: Fight, actor: Actor): ComponentChildren {
  const skill = actor.skills[actor.slot];
  if (threatOf(fight, actor) > 0) return <em>Hits you for {threatOf(fight, actor)}</em>;
  if (actor.action === 'use' && isAttack(skill))
    return `${skill.effect === 'shot' ? 'Shoots' : 'Strikes'} for ${skill.damage}`;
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
      {fate.cancelled ? <em>{fate.cancelled}</em> : fate.blocked ? 'Blocks' : fate.dodged && 'dodging'}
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
    if (!mine) return intentOf(fight, actor);
    if (forecast?.objection) return <em>{OBJECTIONS[forecast.objection]}</em>;
    const threat = actors.reduce((sum, other) => sum + threatOf(fight, other), 0);
    if (threat > 0) return <em>{threat} aimed at you</em>;
    return isHidden(fight, actor) ? `Unseen for ${actor.hiddenUntil - fight.round}` : 'Your move';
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
      {actors.length <= ROOMY && PIP_LEGEND}
    </aside>
  );
}
