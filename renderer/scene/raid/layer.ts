import { NOBODY, xOf, yOf } from '../../../shared/board/board';
import type { GameEvent } from '../../../shared/modes/games';
import type { RaidEvent } from '../../../shared/raid/events';
import { previewNight } from '../../../shared/raid/preview';
import type { Raid } from '../../../shared/raid/raid';
import { pacedOf, type Showing } from '../../pacing/raid-pacing';
import { sideDyes } from '../../palette/sides';
import type { Subject } from '../camera/director';
import type { Diorama } from '../diorama/diorama';
import type { Kit } from '../kit';
import type { Frame, Layer } from '../layer';
import { GLYPH } from '../parts/glyphs';
import { FightView, type Viewpoint } from '../tactics/fight-view';
import { Fog } from './fog';
import { Ground } from './ground';
import { poseForHounds } from './mauling';
import { Sights } from './sights';
import { Spectacles } from './spectacles';

/** What the camera holds, in cells, and how far north of the hero it looks. It keeps him clear of each panel. */
const VIEWS = {
  play: { width: 17, depth: 11.5, ahead: 1 },
  close: { width: 9.5, depth: 6.5, ahead: -0.3 },
  choosing: { width: 17, depth: 11.5, ahead: -3 },
};

export class RaidLayer implements Layer {
  diorama!: Diorama;
  readonly subject: Subject = {
    view: { x: 0.5, z: 0.5, width: 0.5, depth: 0.5 },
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
  /** How many explosions have yet to be shown. Until they have been, the ground stays as it was. */
  private blasts = 0;
  private readonly show = (showing: Showing, tick: number, hurried: boolean): void => {
    if (showing.type === 'blast') this.blasts--;
    this.spectacles.play(showing, tick, hurried);
  };

  constructor(
    private readonly raid: Raid,
    private readonly kit: Kit,
  ) {
    const dyes = sideDyes(kit.colours);
    this.viewpoint = {
      dyeOf: ({ side }) => dyes[side],
      sees: (cell) => raid.sight.sees(cell),
      preview: (_, command) => previewNight(raid.night, command),
      wash: 0.34,
      adjust: (actor, pose, frame) => poseForHounds(raid.night, actor, pose, frame),
    };
    this.stage();
  }

  onEvent(any: GameEvent): void {
    const event = any as RaidEvent;
    const { fight, tick, sight } = this.raid;
    if (fight !== this.view.fight) this.stage();
    const { view, busy } = this;
    if (event.type === 'round') busy.clear();
    if ('piece' in event) busy.add(event.piece);
    if (event.type === 'blast') this.blasts++;
    if (event.type === 'won') this.spectacles.cheer(sight.eye, tick);
    for (const paced of pacedOf(event, this.show)) view.onEvent(paced, tick);
  }

  draw(frame: Readonly<Frame>): void {
    const { sight, run, fight, night } = this.raid;
    const { ground, colours } = this.kit;
    if (this.looked !== sight.cells) {
      // Whoever has done nothing in sight is simply where the rules have him.
      this.view.cast.catchUp(this.busy);
      if (this.blasts === 0) {
        this.ground.update();
        this.looked = sight.cells;
      }
    }
    this.fog.draw(frame);
    this.sights.draw(frame);
    this.spectacles.draw(frame);
    // The panel shows his stamina while he is pinned, and plates would hide the struggle.
    this.view.draw(frame, run.phase === 'play', night.mauler === NOBODY);
    const hero = this.view.cast.performer(fight.player);
    if (hero && !frame.scenic)
      ground.put(GLYPH.ring, colours.paper).at(hero.x, 0.02, hero.z).size(1.15, 1.15);
    this.follow();
  }

  private stage(): void {
    const { raid, kit } = this;
    kit.particles.clear();
    this.blasts = 0;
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
    const { fight, sight, night, run, panel } = this.raid;
    const close = night.mauler !== NOBODY || run.phase === 'lost';
    const held = close ? VIEWS.close : panel || run.phase === 'won' ? VIEWS.choosing : VIEWS.play;
    view.width = held.width;
    view.depth = held.depth;
    view.x = action.x = hero.x = xOf(fight.board, sight.eye) + 0.5;
    action.z = hero.z = yOf(fight.board, sight.eye) + 0.5;
    view.z = hero.z - held.ahead;
  }
}
