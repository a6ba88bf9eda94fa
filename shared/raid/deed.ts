import { SOUTH } from '../board/direction';
import { payOwed } from '../drops/guarantees';
import type { NightEvent } from './events';
import { CHEST, GATEWAY, GRASS, MERCENARY, WAY_OUT } from './features';
import { enlist, heroOf, type Night, reshape } from './night';
import { ALLIES, BRIGANDS } from './setup';
import { roll, scatter } from './spoils';

export function isDeedDone({ features, land }: Night): boolean {
  return features[land.exit] === WAY_OUT;
}

export function isOut(night: Night): boolean {
  return heroOf(night).cell === night.land.exit;
}

/** Opens the gate. Its drop lies in the gateway, which he must pass, so that is where a guarantee is paid. */
export function doDeed(night: Night, events: NightEvent[]): void {
  const { land, setup, pack } = night;
  if (isDeedDone(night)) return;
  reshape(night, [
    [land.gate, GATEWAY],
    [land.exit, WAY_OUT],
  ]);
  events.push({ type: 'deed', deed: land.deed, cell: land.gate });
  const loot = roll(night, setup.rules.drops.deed, 0);
  pack.owed = payOwed(setup.drops, pack.owed, night.stage + 1, night.random, loot);
  scatter(night, loot, BRIGANDS, land.gate, SOUTH, events);
}

/** The cash that he must keep. A pay chest holds the fee, so until one is opened he may spend all that he has. */
export function cashToKeep(night: Night): number {
  const { land, features } = night;
  if (land.deed !== 'mercenary' || isDeedDone(night)) return 0;
  const opened = land.features.some((feature, cell) => feature === CHEST && features[cell] !== CHEST);
  return opened ? night.plan.fee : 0;
}

/** He takes the fee, opens the gate, and from then on fights beside it for the allies. */
export function hire(night: Night, cell: number, events: NightEvent[]): void {
  if (night.features[cell] !== MERCENARY) return;
  night.pack.cash -= night.plan.fee;
  reshape(night, [[cell, GRASS]]);
  const unit = night.setup.rules.mercenary;
  const { id } = enlist(night, { unit, side: ALLIES, cell, facing: SOUTH, role: 'sentry', beat: [cell] });
  events.push({ type: 'enter', piece: id, cell, ambush: false });
  doDeed(night, events);
}
