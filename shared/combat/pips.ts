/** What a blow wears down, in this order. A piece with no health left falls. */
export interface Pips {
  stamina: number;
  armour: number;
  health: number;
}

/** A `bypass` blow, such as one from the flank in Battle, goes past stamina. */
export function wound(pips: Pips, damage: number, bypass: boolean): void {
  const stamina = bypass ? 0 : Math.min(pips.stamina, damage);
  const armour = Math.min(pips.armour, damage - stamina);
  pips.stamina -= stamina;
  pips.armour -= armour;
  pips.health = Math.max(0, pips.health - (damage - stamina - armour));
}
