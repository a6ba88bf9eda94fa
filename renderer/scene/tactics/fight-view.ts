import { GROUND, NOBODY, NOWHERE } from '../../../shared/board/board';
import {
  type Actor,
  type Fight,
  isHidden,
  isHostile,
  isStanding,
  turnOrder,
} from '../../../shared/tactics/fight';
import { type Forecast, forecastInMind, type Previewer } from '../../../shared/tactics/forecast';
import { inFormation } from '../../../shared/tactics/formation';
import { offset } from '../../../shared/tactics/geometry';
import type { Gesture } from '../../../shared/tactics/gesture';
import { watches } from '../../../shared/tactics/mind/senses';
import { type Paced, Pacer } from '../../pacing/pacer';
import { mix, type Rgb } from '../../palette/colours';
import type { Kit } from '../kit';
import type { Frame } from '../layer';
import { Pose } from '../parts/figures';
import { GLYPH } from '../parts/glyphs';
import { progress } from '../parts/maths';
import { Cast } from './cast';
import { Intents } from './intents';
import type { Performer } from './performer';
import { Plates } from './plates';

/** What a mode decides about how its fight is shown. */
export interface Viewpoint {
  /** The colour of an actor's clothes. */
  dyeOf(actor: Actor): Rgb;
  /** Whether the player can see a cell. */
  sees(cell: number): boolean;
  readonly preview?: Previewer;
  /** How strongly watched cells are coloured, from 0 to 1. Dark ground needs less. */
  readonly wash?: number;
  /** Changes how a figure stands, once the fight has posed it. */
  adjust?(actor: Actor, pose: Pose, frame: Readonly<Frame>): void;
}

type Foreseen = Forecast & { readonly objection: null };

const FADE_TICKS = 4;

/** A turn-based fight on stage: figures, plates, intents, and the preview of the command in mind. */
export class FightView {
  readonly cast: Cast;
  private readonly pacer: Pacer;
  private readonly plates: Plates;
  private readonly intents: Intents;
  private readonly pose = new Pose();
  private readonly lights = new Map<Rgb, Rgb>();
  /** Whether the performers have yet to catch up with the rules. */
  private behind = false;
  /** What the intents were last listed for. */
  private listed: { round: number; forecast: Forecast | null; aimed: number } = {
    round: 0,
    forecast: null,
    aimed: 0,
  };

  constructor(
    readonly fight: Fight,
    private readonly gesture: Gesture,
    private readonly kit: Kit,
    private readonly viewpoint: Viewpoint,
  ) {
    this.cast = new Cast(fight, kit, (actor) => viewpoint.dyeOf(actor));
    this.pacer = new Pacer((event, tick, hurried) => this.cast.play(event, tick, hurried));
    this.plates = new Plates(kit);
    this.intents = new Intents(fight, kit);
  }

  /** Takes each event that is to be shown, with the game's tick. */
  onEvent(event: Paced, tick: number): void {
    this.pacer.take(event, tick);
    this.behind = true;
    this.listed.round = 0;
  }

  /** `playing` is false once the fight is decided, when nobody has any more to do. */
  draw(frame: Readonly<Frame>, playing: boolean, plated = true): void {
    const { fight, cast, pacer } = this;
    pacer.advance(frame.tick);
    if (this.behind && frame.tick >= pacer.end) {
      cast.catchUp();
      this.behind = false;
    }
    // Plates are laid out for the view of play.
    const reading = plated && !frame.scenic && frame.shot.kind !== 'action';
    const forecast = playing && reading ? forecastInMind(fight, this.gesture, this.viewpoint.preview) : null;
    const foreseen = forecast?.objection === null ? forecast : null;
    if (playing && reading) this.listIntents(forecast);
    const order = turnOrder(fight);
    for (let index = 0, place = 0; index < order.length; index++) {
      const performer = cast.performer(order[index]);
      if (!performer || !this.viewpoint.sees(performer.cell)) continue;
      this.drawFigure(performer, foreseen, playing, frame);
      if (reading) this.drawPlate(performer, foreseen, playing ? ++place : 0);
    }
    cast.departures.draw(frame);
    if (playing && reading)
      this.intents.draw(foreseen ? 1 : progress(frame.tick, pacer.end - FADE_TICKS, pacer.end));
  }

  private drawFigure(
    performer: Performer,
    foreseen: Foreseen | null,
    playing: boolean,
    frame: Readonly<Frame>,
  ): void {
    const { fight, pose } = this;
    const { ground, colours } = this.kit;
    const { actor } = performer;
    const after = isStanding(actor) ? foreseen?.after.actors[actor.id] : undefined;
    const doomed = after !== undefined && !isStanding(after);
    const cell = doomed
      ? (foreseen?.fates.get(actor.id)?.fallCell ?? NOWHERE)
      : (after?.cell ?? performer.cell);
    const facing = after ? this.intents.facingOf(actor) : performer.facing;
    performer.pose(pose, fight.board, cell, facing, playing && !this.behind && actor.action === 'use', frame);
    pose.tint = this.viewpoint.dyeOf(actor);
    if (doomed) pose.lean -= 0.4;
    if (isHidden(foreseen?.after ?? fight, after ?? actor)) {
      pose.fade = 0.35;
      ground.put(GLYPH.ring, colours.paper).at(performer.x, 0.02, performer.z).size(0.95, 0.95).alpha(0.8);
    }
    this.viewpoint.adjust?.(actor, pose, frame);
    performer.figures.add(pose);
    // A cast shadow would fall across the marks in the next cell.
    ground
      .put(GLYPH.blob, colours.ink)
      .at(pose.x + 0.06, 0.02, pose.z)
      .size(0.8, 0.65)
      .alpha(0.3);
  }

  private drawPlate(performer: Performer, foreseen: Foreseen | null, place: number): void {
    const { paper, ink, player1 } = this.kit.colours;
    const { actor } = performer;
    const mine = actor.id === this.fight.player;
    const gauges = foreseen?.after.actors[actor.id] ?? performer.gauges;
    this.plates.pips(
      performer,
      gauges,
      foreseen?.fates.get(actor.id),
      mine ? paper : this.viewpoint.dyeOf(actor),
    );
    this.plates.order(performer, place, mine ? player1 : paper, mine ? paper : ink);
  }

  private lightOf(actor: Actor): Rgb {
    const dye = this.viewpoint.dyeOf(actor);
    if (!this.lights.has(dye)) this.lights.set(dye, mix(dye, this.kit.colours.paper, 0.2));
    return this.lights.get(dye) ?? dye;
  }

  private listIntents(forecast: Forecast | null): void {
    const { fight, intents, gesture, listed } = this;
    const aimed = gesture.mode === 'aim' ? gesture.pick : 0;
    if (listed.round === fight.round && listed.forecast === forecast && listed.aimed === aimed) return;
    this.listed = { round: fight.round, forecast, aimed };
    intents.clear();
    if (forecast?.objection === null) return this.listOutcome(forecast);
    const shown = fight.actors.filter(
      (actor) => isStanding(actor) && actor.id !== fight.player && this.viewpoint.sees(actor.cell),
    );
    for (const cell of this.watchedCells(shown)) intents.addWatched(cell, this.viewpoint.wash);
    for (const actor of shown) {
      if (inFormation(fight, actor)) intents.addFront(actor);
      intents.addIntent(actor, this.lightOf(actor));
    }
    if (aimed > 0) intents.addTargets(aimed);
  }

  private listOutcome(foreseen: Foreseen): void {
    const { intents, viewpoint } = this;
    const { paper, danger } = this.kit.colours;
    const events = foreseen.events.filter((event) => 'cell' in event && viewpoint.sees(event.cell));
    intents.addPreview(events, (actor) => this.lightOf(actor));
    for (const [id, fate] of foreseen.fates) {
      const cell = fate.fall ? fate.fallCell : foreseen.after.actors[id].cell;
      if (!viewpoint.sees(cell)) continue;
      if (fate.fall) intents.addSign(cell, GLYPH.skull, id === this.fight.player ? danger : paper, 0.6);
      else if (fate.cancelled)
        intents.addBadge(cell, fate.cancelled === 'stunned' ? GLYPH.star : GLYPH.barred, paper);
      else if (fate.blocked) intents.addBadge(cell, GLYPH.armour, paper);
    }
  }

  /** Where an enemy who has not yet found the player would see him. */
  private watchedCells(actors: readonly Actor[]): Set<number> {
    const { fight } = this;
    const { board } = fight;
    const cells = new Set<number>();
    for (const actor of actors) {
      if (actor.quarry !== NOBODY || !isHostile(fight, actor, fight.actors[fight.player])) continue;
      const { sight } = actor.unit;
      for (let ahead = 1; ahead <= sight; ahead++)
        for (let right = -sight; right <= sight; right++) {
          const cell = offset(board, actor.cell, actor.facing, ahead, right);
          if (board.terrain[cell] === GROUND && this.viewpoint.sees(cell) && watches(fight, actor, cell))
            cells.add(cell);
        }
    }
    return cells;
  }
}
