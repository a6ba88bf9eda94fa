import { Color, Group, Mesh, type Object3D, Scene } from 'three';
import type { Board } from '../../shared/board/board';
import type { Colours } from '../palette/colours';
import { afterDark, gloomOf } from '../palette/night';
import { Diorama } from './diorama/diorama';
import { type Setting, Site } from './diorama/site';
import type { Batch } from './parts/batch';
import { Figures } from './parts/figures';
import { Marks } from './parts/marks';
import type { Materials } from './parts/materials';
import type { Model } from './parts/model';
import { Particles } from './parts/particles';

/** All that a mode's layer draws with. It lasts for one palette and one level of detail, and owns what it lends. */
export class Kit {
  readonly scene = new Scene();
  /** Lie on the ground, under figures. */
  readonly ground: Marks;
  /** Face the camera, and are hidden by what stands in front. */
  readonly air: Marks;
  /** Face the camera, over everything. */
  readonly signs: Marks;
  readonly particles: Particles;
  private readonly cast = new Group();
  private readonly set = new Group();
  private readonly batches: Batch[] = [];
  private readonly models = new Map<string, Figures>();
  private ownDiorama: Diorama | null = null;

  constructor(
    private readonly materials: Materials,
    readonly colours: Colours,
    /** False on a slow machine: use fewer sides and leave out trimmings. */
    readonly fine: boolean,
    readonly ega: boolean,
  ) {
    this.scene.matrixWorldAutoUpdate = false;
    // Things are drawn in the order of adding. Figures go first, so that the ground behind them is never shaded.
    this.scene.add(this.cast, this.set);
    this.ground = this.keep(new Marks(materials.groundMark), this.scene);
    this.air = this.keep(new Marks(materials.airMark), this.scene);
    this.signs = this.keep(new Marks(materials.sign), this.scene);
    this.particles = new Particles(fine ? 1 : 0.5);
  }

  /**
   * The batch for a model, which is built the first time that its name is asked for. It costs a draw call on
   * frames when it has figures, and on a fine kit one more if it `castsShadow`.
   */
  figures(name: string, build: () => Model, castsShadow = false): Figures {
    let figures = this.models.get(name);
    if (figures) return figures;
    figures = this.keep(new Figures(build(), this.materials.figure), this.cast);
    this.models.set(name, figures);
    if (castsShadow && this.fine) {
      const shadow = new Mesh(figures.mesh.geometry, this.materials.shadow);
      shadow.frustumCulled = false;

      figures.mesh.add(shadow);
    }
    return figures;
  }

  /** Puts the ground for a board on stage. The last one is kept if it would look the same. */
  diorama(board: Board, setting: Setting): Diorama {
    if (!this.ownDiorama?.fits(board, setting)) {
      this.ownDiorama?.dispose();
      const colours = setting.fog ? afterDark(this.colours, this.ega) : this.colours;
      this.ownDiorama = new Diorama(new Site(board, setting, colours, this.fine, this.ega), this.materials);
      this.set.add(this.ownDiorama.group);
      this.scene.background = setting.fog
        ? new Color().setRGB(...gloomOf(this.colours, this.ega).dark)
        : null;
    }
    this.materials.setTone(setting.tone?.(this.colours, this.ega) ?? this.colours.grass);
    this.ownDiorama.follow(board);
    return this.ownDiorama;
  }

  flush(): void {
    for (let i = 0; i < this.batches.length; i++) this.batches[i].flush();
  }

  dispose(): void {
    for (const batch of this.batches) batch.dispose();
    this.ownDiorama?.dispose();
  }

  private keep<B extends Batch>(batch: B, parent: Object3D): B {
    this.batches.push(batch);
    parent.add(batch.mesh);
    return batch;
  }
}
