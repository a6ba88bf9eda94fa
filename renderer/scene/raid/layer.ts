import { xOf, yOf } from '../../../shared/board/board';
import type { GameEvent } from '../../../shared/modes/games';
import { isTacticsEvent, type RaidEvent } from '../../../shared/raid/events';
import { previewNight } from '../../../shared/raid/preview';
import type { Raid } from '../../../shared/raid/raid';
import { sideDyes } from '../../palette/sides';
import type { Subject } from '../camera/director';
import type { Diorama } from '../diorama/diorama';
import type { Kit } from '../kit';
import type { Frame, Layer } from '../layer';
import { GLYPH } from '../parts/glyphs';
import { FightView, type Viewpoint } from '../tactics/fight-view';
import { Fog } from './fog';
import { Ground } from './ground';
import { Sights } from './sights';
import { Spectacles } from './spectacles';

/** What the camera holds, in cells. It looks a little to the north, where the gate is. */
const VIEW = { width: 17, depth: 11.5, ahead: 1 };
const CHEERS = [14, 26, 38];

export class RaidLayer implements Layer {
  diorama!: Diorama;
  readonly subject: Subject = {
    view: { x: 0.5, z: 0.5, width: VIEW.width, depth: VIEW.depth },
    action: { x: 0.5, z: 0.5 },
    hero: { x: 0.5, z: 0.5 },
    facing: 1,
  };
  private view!: FightView;
  private ground!: Ground;
  private fog!: Fog;
  private sights!: Sights;
  private spectacles!: Spectacles;
  private readonly viewpoint: Viewpoint;
  /** The look that the ground and the cast last took in. */
  private looked: readonly number[] | null = null;
  /** Those who have something left to show of the latest round. */
  private readonly busy = new Set<number>();

  constructor(
    private readonly raid: Raid,
    private readonly kit: Kit,
  ) {
    const dyes = sideDyes(kit.colours);
    this.viewpoint = {
      dyeOf: ({ side }) => dyes[side],
      sees: (cell) => raid.sight.sees(cell),
      preview: (_, command) => previewNight(raid.night, command),
    };
    this.stage();
  }

  onEvent(any: GameEvent): void {
    const event = any as RaidEvent;
    const { fight, tick, sight } = this.raid;
    if (fight !== this.view.fight) this.stage();
    const { view, busy } = this;
    if (event.type === 'distant' || event.type === 'panel' || event.type === 'short') return;
    if (event.type === 'round') busy.clear();
    if ('piece' in event) busy.add(event.piece);
    if (event.type === 'won')
      for (const delay of CHEERS)
        view.cast.effects.emit(view.cast.effects.bursts.laurel, tick + delay, sight.eye, 1);
    if (!('cell' in event) || isTacticsEvent(event)) return view.onEvent(event, tick);
    for (const spectacle of this.spectacles.of(event)) view.onEvent(spectacle, tick);
  }

  draw(frame: Readonly<Frame>): void {
    const { sight, run, fight } = this.raid;
    const { ground, colours } = this.kit;
    if (this.looked !== sight.cells) {
      // Whoever has done nothing in sight is simply where the rules have him.
      this.view.cast.catchUp(this.busy);
      if (this.spectacles.pending === 0) {
        this.ground.update();
        this.looked = sight.cells;
      }
    }
    this.fog.draw(frame);
    this.sights.draw(frame);
    this.spectacles.takings.draw(frame, this.kit.signs);
    this.view.draw(frame, run.phase === 'play');
    const hero = this.view.cast.performer(fight.player);
    if (hero && !frame.scenic)
      ground.put(GLYPH.ring, colours.paper).at(hero.x, 0.02, hero.z).size(1.15, 1.15);
    this.follow();
  }

  private stage(): void {
    const { raid, kit } = this;
    kit.particles.clear();
    this.ground = new Ground(raid);
    this.diorama = kit.diorama(this.ground.board, this.ground.setting);
    this.fog = new Fog(raid, this.diorama);
    this.sights = new Sights(raid, kit);
    this.view = new FightView(raid.fight, raid.gesture, kit, this.viewpoint);
    this.spectacles = new Spectacles(raid.fight, kit, this.view.cast);
    this.follow();
  }

  private follow(): void {
    const { view, action, hero } = this.subject;
    const { fight, sight } = this.raid;
    view.x = action.x = hero.x = xOf(fight.board, sight.eye) + 0.5;
    action.z = hero.z = yOf(fight.board, sight.eye) + 0.5;
    view.z = hero.z - VIEW.ahead;
  }
}
