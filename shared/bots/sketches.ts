import { type Formation, forwardOf } from '../battle/field';
import { type Dir, NORTH } from '../board/direction';
import { Pool, remove, shorten, type Writable } from '../game/pool';
import { below, type Random } from '../game/random';
import { type Idea, type Step, steerStep } from './step';

/** The longest wait for a swerve, and the longest swerve, in beats. */
export const REACH = 7;

/** A turn aside, and the turn back to the goal. */
type Swerve = readonly [Writable<Step>, Writable<Step>];

/** The bold ideas of one look at the board. There are dozens, so each look reuses the last one's. */
export class Sketches {
  private readonly ideas: Idea[] = [];
  private readonly swerves = new Pool<Swerve>(() => [steerStep(0, NORTH), steerStep(0, NORTH)]);

  clear(): void {
    shorten(this.ideas, 0);
    this.swerves.clear();
  }

  add(idea: Idea): void {
    this.ideas.push(idea);
  }

  swerve({ id, side }: Formation, dir: Dir, from: number, beats: number): void {
    if (beats < 1 || beats > REACH) return;
    for (let i = 0; i < this.swerves.count; i++) {
      const known = this.swerves.at(i);
      const same = known[0].formation === id && known[0].dir === dir;
      if (same && known[0].beat === from && known[1].beat === from + beats) return;
    }
    const swerve = this.swerves.take();
    swerve[0].formation = swerve[1].formation = id;
    swerve[0].dir = dir;
    swerve[0].beat = from;
    swerve[1].dir = forwardOf(side);
    swerve[1].beat = from + beats;
    this.add(swerve);
  }

  /** Moves ideas at random to `hand`, until it holds `count` or none is left. */
  deal(hand: Idea[], count: number, random: Random): void {
    while (hand.length < count && this.ideas.length > 0) {
      const idea = this.ideas[below(random, this.ideas.length)];
      remove(this.ideas, idea);
      hand.push(idea);
    }
  }
}
