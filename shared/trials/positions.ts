import { NOBODY, NOWHERE } from '../board/board';
import type { Dir } from '../board/direction';
import { cooldownOf, type Fight, isHidden, isStanding } from '../tactics/fight';

const FALLEN = -1;
const FIRST_SIZE = 1024;

/**
 * Every position that a search has met, in the order of meeting, each packed into a few words. A position is all
 * that the rest of a trial depends on just before the enemies choose. They are compared whole, never by hash alone.
 */
export class Positions {
  count = 0;
  /** Two for each actor, and one for the cooldowns of the hero's other skills. */
  private readonly width: number;
  private words: Int32Array;
  /** An open hash table of each position's index plus one. */
  private slots = new Int32Array(FIRST_SIZE * 2);

  constructor(fight: Fight) {
    this.width = fight.actors.length * 2 + 1;
    this.words = new Int32Array(FIRST_SIZE * this.width);
  }

  /** Takes an index that no position will match. */
  reserve(): void {
    this.words[this.count++ * this.width] = FALLEN;
  }

  /** Returns whether the position is new. */
  add(fight: Fight): boolean {
    this.pack(fight, this.count * this.width);
    const slot = this.slotOf(this.count);
    if (this.slots[slot] !== 0) return false;
    this.slots[slot] = ++this.count;
    if (this.count * this.width === this.words.length) this.grow();
    return true;
  }

  /** Puts a position on the board of the same trial, as of `fight.round`. */
  load(index: number, fight: Fight): void {
    const { words } = this;
    const { board, round, player } = fight;
    let at = index * this.width;
    const cooldowns = words[at++];
    board.occupant.fill(NOBODY);
    for (const actor of fight.actors) {
      const body = words[at++];
      const mind = words[at++];
      actor.action = 'wait';
      actor.cell = body === FALLEN ? NOWHERE : body & 255;
      if (body === FALLEN) continue;
      board.occupant[actor.cell] = actor.id;
      actor.health = (body >> 8) & 31;
      actor.armour = (body >> 13) & 31;
      actor.stamina = (body >> 18) & 31;
      actor.dueNow = (body >> 23) & 31;
      actor.dueNext = actor.unit.stamina - actor.stamina - actor.dueNow;
      actor.facing = (body >> 28) as Dir;
      actor.hiddenUntil = round + (mind & 31);
      actor.readyOn = actor.skills.map(
        (_, slot) => round + ((slot === 0 ? mind >> 5 : cooldowns >> (5 * slot)) & 31),
      );
      actor.quarry = mind >> 10 === 0 ? player : NOBODY;
      actor.errand = Math.max(NOWHERE, (mind >> 10) - 2);
    }
  }

  private pack(fight: Fight, start: number): void {
    const { words } = this;
    const hero = fight.actors[fight.player];
    const unseen = isHidden(fight, hero);
    let at = start;
    let cooldowns = 0;
    for (let slot = 1; slot < hero.skills.length; slot++)
      cooldowns |= cooldownOf(fight, hero, slot) << (5 * slot);
    words[at++] = cooldowns;
    for (const actor of fight.actors) {
      if (!isStanding(actor)) {
        words[at++] = FALLEN;
        words[at++] = 0;
        continue;
      }
      const guarding = actor.quarry === NOBODY;
      // A hunter turns to the hero as he chooses, unless he has just lost him. No rule reads a lone hero's facing.
      const facing = actor !== hero && (guarding || unseen || actor.unit.formation) ? actor.facing : 0;
      words[at++] =
        actor.cell |
        (actor.health << 8) |
        (actor.armour << 13) |
        (actor.stamina << 18) |
        (actor.dueNow << 23) |
        (facing << 28);
      words[at++] =
        Math.max(0, actor.hiddenUntil - fight.round) |
        (cooldownOf(fight, actor, 0) << 5) |
        ((guarding ? actor.errand + 2 : 0) << 10);
    }
  }

  /** The slot that holds a position like this one, or the empty slot where it belongs. */
  private slotOf(index: number): number {
    const { words, slots, width } = this;
    const start = index * width;
    let hash = 0;
    for (let word = 0; word < width; word++) {
      hash = Math.imul(hash ^ words[start + word], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (let slot = hash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      if (slots[slot] === 0) return slot;
      const other = (slots[slot] - 1) * width;
      let word = 0;
      while (word < width && words[start + word] === words[other + word]) word++;
      if (word === width) return slot;
    }
  }

  private grow(): void {
    const words = new Int32Array(this.words.length * 2);
    words.set(this.words);
    this.words = words;
    this.slots = new Int32Array(this.slots.length * 2);
    for (let index = 0; index < this.count; index++) this.slots[this.slotOf(index)] = index + 1;
  }
}
