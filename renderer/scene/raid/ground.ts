import { type Board, WALL, WATER } from '../../../shared/board/board';
import * as feature from '../../../shared/raid/features';
import type { Raid } from '../../../shared/raid/raid';
import { UNSEEN } from '../../../shared/raid/sight';
import { mix } from '../../palette/colours';
import type { Prop } from '../diorama/props';
import type { Setting } from '../diorama/site';
import { furnishRuins } from '../tactics/ruins';
import * as country from './country';
import * as works from './works';

/** On the board that the diorama is given, each feature that it does not know has a terrain of its own from here on. */
const FIRST_PROP = 16;

const PROPS: Readonly<Record<number, Prop>> = {
  [feature.BRIDGE]: country.bridge,
  [feature.REEDS]: country.reeds,
  [feature.TREE]: country.tree,
  [feature.COLUMN]: country.column,
  [feature.RUBBLE]: country.rubble,
  [feature.ASHES]: country.ashes,
  [feature.TENT]: works.tent,
  [feature.RAMPART]: works.rampart,
  [feature.HOUSE]: works.house,
  [feature.FIRE]: works.hearth,
  [feature.TORCH]: works.torch,
  [feature.CRATE]: works.crate,
  [feature.JAR]: works.jar,
  [feature.CHEST]: works.chest,
  [feature.MERCHANT]: works.stall,
  [feature.BALLISTA]: works.ballista,
  [feature.CATAPULT]: works.catapult,
  [feature.BARRICADE]: works.barricade,
  [feature.GATE]: works.gate,
  [feature.GATEWAY]: works.gateway,
  [feature.EXIT]: () => undefined,
  [feature.WAY_OUT]: () => undefined,
};

const PAVED = new Set([feature.ROAD, feature.MERCENARY, feature.BALLISTA]);
const WAYS = new Set([...PAVED, feature.BRIDGE, feature.GATE, feature.BARRICADE]);
const SHADOWED = new Set([
  feature.TREE,
  feature.COLUMN,
  feature.TENT,
  feature.CRATE,
  feature.JAR,
  feature.CHEST,
]);

function terrainFor(held: number): number {
  if (held === feature.RIVER || held === feature.BRIDGE) return WATER;
  return held === feature.STONES ? WALL : FIRST_PROP + held;
}

/** The ground as the hero last saw it, in the form that a diorama bakes. */
export class Ground {
  readonly board: Board;
  readonly setting: Setting;
  /** How much of what he has learnt the board shows. */
  private learnt: number;

  constructor(private readonly game: Raid) {
    const { land } = game.night;
    const { known } = game.sight;
    const terrain = land.features.map((held, cell) =>
      terrainFor(known[cell] === UNSEEN ? held : known[cell]),
    );
    this.learnt = game.sight.learnt.length;
    this.board = { ...game.fight.board, terrain };
    this.setting = {
      fog: true,
      furnish(carving, site, column, row) {
        const [x, z] = [column + 0.5, row + 0.5];
        const laid = (dx: number, dz: number): number => land.features[(row + dz) * land.width + column + dx];
        const held =
          laid(0, 0) === feature.BRIDGE ? feature.BRIDGE : site.terrainAt(column, row) - FIRST_PROP;
        const prop = PROPS[held];
        if (PAVED.has(held)) country.road(carving, site, x, z, (dx, dz) => WAYS.has(laid(dx, dz)));
        if (held === feature.PALISADE) works.palisade(carving, site, x, z, (dx, dz) => laid(dx, dz) === held);
        if (!prop)
          return PAVED.has(held) || held === feature.PALISADE || furnishRuins(carving, site, column, row);
        if (site.flat || !SHADOWED.has(held)) prop(carving, site, x, z);
        else carving.casting(mix(site.turfAt(x, z), site.colours.ink, 0.2), () => prop(carving, site, x, z));
        return true;
      },
    };
  }

  /** Takes in what he has seen change. */
  update(): void {
    const { board } = this;
    const { learnt, known } = this.game.sight;
    const changed = learnt
      .slice(this.learnt)
      .filter((cell) => board.terrain[cell] !== terrainFor(known[cell]));
    this.learnt = learnt.length;
    if (changed.length > 0) board.terrain = board.terrain.slice();
    for (const cell of changed) board.terrain[cell] = terrainFor(known[cell]);
  }
}
