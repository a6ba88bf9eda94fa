import { neighbour, NOBODY } from '../../board/board';
import type { Dir } from '../../board/direction';
import type { RaiderName } from '../../bots/names';
import { type Control, CONTROLS, edge, type Input } from '../../bus/input';
import type { Source } from '../../bus/source';
import { below, between, type Random, seeded } from '../../game/random';
import { type Command, WAIT } from '../../tactics/command';
import { distance } from '../../tactics/geometry';
import { edgesFor } from '../../tactics/gesture';
import { MERCENARY } from '../features';
import type { Night } from '../night';
import { perksOf, shortOf, waresOf } from '../panel';
import type { Raid } from '../raid';
import { STILL } from '../running';
import { fence, flail } from './fencing';
import { foesIn, Lookout } from './view';
import { Wayfinder } from './wayfinder';

/** How a bot plays. The times, in ticks, stand for a person's, so that a run's length means something. */
export interface Manner {
  readonly wary: boolean;
  /** The rounds that he looks ahead in a fight. */
  readonly depth: number;
  /** The percentage of his turns in a fight on which he does not look at all. */
  readonly slips: number;
  /** Whether he holds the stick down a straight when there are foes in sight, as well as when there are none. */
  readonly rash: boolean;
  /** Between steps with no foe in sight, with one in sight, in a fight, and between presses under a hound. */
  readonly ticks: {
    readonly walk: number;
    readonly creep: number;
    readonly fight: number;
    readonly mash: number;
  };
}

/** The charger fights as well as the scout does, so the gap between them is what stealth is worth. */
export const MANNERS: Readonly<Record<RaiderName, Manner>> = {
  stranger: {
    wary: false,
    depth: 1,
    slips: 60,
    rash: true,
    ticks: { walk: 26, creep: 40, fight: 70, mash: 14 },
  },
  charger: {
    wary: false,
    depth: 2,
    slips: 15,
    rash: true,
    ticks: { walk: 24, creep: 30, fight: 120, mash: 10 },
  },
  scout: {
    wary: true,
    depth: 2,
    slips: 15,
    rash: false,
    ticks: { walk: 24, creep: 50, fight: 120, mash: 10 },
  },
};

const PANEL_TICKS = 120;
const STARTLE_TICKS = 24;
/** A foe who hunts him from this near means a fight. */
const CLOSE = 5;
/** The least cells in a straight line that are worth a run. */
const STRAIGHT = 6;

/** Plays a run with a stick and two buttons, knowing only what the screen shows. It never buys a continue. */
export class Raider implements Source<Raid> {
  private readonly random: Random;
  private attempt: { readonly night: Night; readonly lookout: Lookout; readonly finder: Wayfinder } | null =
    null;
  private wakeAt = 0;
  private pinned = false;
  /** While he holds the stick: its way, and the round in which he last looked. */
  private holding: { readonly dir: Dir; round: number } | null = null;
  /** The rounds that this fight has lasted. The longer it drags, the more he wants to be gone. */
  private fought = 0;

  constructor(
    private readonly manner: Manner,
    seed: number,
  ) {
    this.random = seeded(seed);
  }

  poll(game: Raid, inputs: Input[]): void {
    const { night, tick, panel, run } = game;
    const pinned = night.mauler !== NOBODY;
    if (pinned !== this.pinned) this.wakeAt = tick + (pinned ? STARTLE_TICKS : 2 * STARTLE_TICKS);
    this.pinned = pinned;
    if (this.holding) return this.holdOn(game, inputs);
    if (tick < this.wakeAt || (panel && tick < panel.since + PANEL_TICKS)) return;
    if (panel) this.choose(game, inputs);
    else if (run.phase !== 'play') this.wakeAt = tick + PANEL_TICKS;
    else if (!pinned) this.act(game, inputs);
    else this.press(game, 'button2', this.manner.ticks.mash, inputs);
  }

  private rest(game: Raid, ticks: number): void {
    this.wakeAt = game.tick + between(this.random, (ticks * 3) >> 2, (ticks * 5) >> 2);
  }

  private press(game: Raid, control: Control, ticks: number, inputs: Input[]): void {
    inputs.push(edge(game.setup.seat, control, true), edge(game.setup.seat, control, false));
    this.rest(game, ticks);
  }

  private choose(game: Raid, inputs: Input[]): void {
    const { night, panel, setup } = game;
    const { skills } = setup.tactics;
    let wanted: number;
    if (panel?.kind === 'perk') {
      const gains = perksOf(night).map((index) => {
        const { stamina, health, armour } = setup.rules.perks[index];
        return stamina * 2 + health + armour;
      });
      wanted = gains.indexOf(Math.max(...gains));
    } else {
      const gains = waresOf(night).map((id) => {
        const own = night.pack.skills.find(
          (each) => !skills[each].ability && skills[each].effect === skills[id].effect,
        );
        return shortOf(night, id) > 0 ? 0 : skills[id].cash - (own ? skills[own].cash : 0);
      });
      wanted = gains.indexOf(Math.max(1, ...gains));
      if (this.attempt) this.attempt.finder.traded = true;
    }
    this.press(game, wanted < 0 ? 'button2' : wanted === panel?.at ? 'button1' : 'right', 40, inputs);
  }

  private survey(game: Raid): { command: Command; ticks: number; runs: boolean } {
    const { manner } = this;
    if (this.attempt?.night !== game.night)
      this.attempt = { night: game.night, lookout: new Lookout(game), finder: new Wayfinder(manner.wary) };
    const view = this.attempt.lookout.view();
    const { fight } = view;
    const [hero] = fight.actors;
    const foes = foesIn(fight);
    const hunted = foes.some(
      (foe) => foe.quarry === hero.id && distance(fight.board, hero.cell, foe.cell) <= CLOSE,
    );
    const way = this.attempt.finder.plan(view, hunted);
    this.fought = hunted ? this.fought + 1 : Math.max(0, this.fought - 1);
    const atDealer = way.length === 1 && view.known[neighbour(fight.board, hero.cell, way[0])] === MERCENARY;
    if (hunted && !atDealer) {
      const command =
        below(this.random, 100) < manner.slips
          ? flail(view, way[0])
          : fence(view, manner.depth, way[0], 1 + below(this.random, 3 + this.fought));
      return { command, ticks: manner.ticks.fight, runs: false };
    }
    const straight =
      way.length >= STRAIGHT && way.slice(0, this.holding ? 2 : STRAIGHT).every((dir) => dir === way[0]);
    return {
      command: way.length > 0 ? { type: 'go', dir: way[0] } : WAIT,
      ticks: foes.length > 0 ? manner.ticks.creep : manner.ticks.walk,
      runs: straight && (manner.rash || (foes.length === 0 && hero.stamina > 2)),
    };
  }

  private act(game: Raid, inputs: Input[]): void {
    const { command, ticks, runs } = this.survey(game);
    const edges = edgesFor(game.setup.seat, command, game.gesture.pick, game.night.pack.skills.length);
    if (runs && command.type === 'go') this.holding = { dir: command.dir, round: game.fight.round };
    inputs.push(...(this.holding ? edges.slice(0, 1) : edges));
    this.rest(game, ticks);
  }

  private holdOn(game: Raid, inputs: Input[]): void {
    const { holding } = this;
    if (!holding) return;
    if (game.run.phase === 'play' && game.progress.stride.at !== STILL) {
      if (holding.round === game.fight.round) return;
      holding.round = game.fight.round;
      const { command, runs } = this.survey(game);
      if (runs && command.type === 'go' && command.dir === holding.dir) return;
    }
    inputs.push(edge(game.setup.seat, CONTROLS[holding.dir], false));
    this.holding = null;
    this.rest(game, this.manner.ticks.walk);
  }
}
