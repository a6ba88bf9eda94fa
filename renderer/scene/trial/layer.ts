import { xOf, yOf } from '../../../shared/board/board';
import type { GameEvent } from '../../../shared/modes/games';
import { exitsOf } from '../../../shared/trials/layout';
import type { Trial, TrialEvent } from '../../../shared/trials/trial';
import type { Rgb } from '../../palette/colours';
import { inksOf } from '../../palette/inks';
import { type Subject, wholeBoard } from '../camera/director';
import type { Diorama } from '../diorama/diorama';
import type { Kit } from '../kit';
import type { Frame, Layer } from '../layer';
import { type Figures, Pose } from '../parts/figures';
import { GLYPH } from '../parts/glyphs';
import { dressOf } from '../parts/hoplite';
import { flag } from '../parts/objects';
import { FightView, type Viewpoint } from '../tactics/fight-view';
import { BAND, COURT } from './court';

/** In rem, as in the style sheets: the screen's least size, the bars above and below, a side panel and the strip. */
const SCREEN = { width: 54, height: 40, bars: 7.6, panel: 12.5, strip: 7.6 };
/** Up to this shape of screen, the roster is a strip above the board and not a panel beside it. */
const SQUARER = 3 / 2;
/** How much of its depth a cell shows to the camera. */
const FORESHORTENING = 0.87;
/** A smaller board is not drawn any larger. */
const LEAST_DEPTH = 4.6;
const CHEERS = [14, 26, 38];

export class TrialLayer implements Layer {
  diorama!: Diorama;
  subject!: Subject;
  private view!: FightView;
  private exits: number[] = [];
  private readonly viewpoint: Viewpoint;
  private readonly exitColour: Rgb;
  private readonly flags: Figures;
  private readonly pose = new Pose();

  constructor(
    private readonly trial: Trial,
    private readonly kit: Kit,
  ) {
    const { colours } = kit;
    this.viewpoint = {
      dyeOf: ({ side }) => (side === 0 ? colours.player1 : colours.player2),
      sees: () => true,
    };
    this.exitColour = inksOf(colours).stamina;
    this.flags = kit.figures('flag 0', () => flag(colours, dressOf(colours, 0)));
    this.stage();
  }

  onEvent(event: GameEvent): void {
    const { fight, tick } = this.trial;
    if (fight !== this.view.fight) this.stage();
    this.view.onEvent(event as TrialEvent, tick);
    const { effects } = this.view.cast;
    if (event.type === 'won')
      for (const delay of CHEERS)
        effects.emit(effects.bursts.laurel, tick + delay, fight.actors[fight.player].cell, 1);
  }

  draw(frame: Readonly<Frame>): void {
    const { fight, run } = this.trial;
    const { board } = fight;
    const { ground, colours } = this.kit;
    for (let i = 0; i < this.exits.length; i++) {
      const pose = this.pose.reset(xOf(board, this.exits[i]), yOf(board, this.exits[i]));
      ground.put(GLYPH.tile, this.exitColour).at(pose.x, 0.02, pose.z).size(1.1, 1.1).alpha(0.7);
      ground.put(GLYPH.brackets, colours.paper).at(pose.x, 0.02, pose.z).size(1.1, 1.1);
      pose.x -= 0.22;
      pose.z += 0.3;
      pose.scale = 0.5;
      this.flags.add(pose);
    }
    this.view.draw(frame, run.phase === 'play');
    this.frame();
  }

  private stage(): void {
    const { fight, gesture, encounter } = this.trial;
    this.kit.particles.clear();
    this.diorama = this.kit.diorama(fight.board, COURT);
    this.subject = { ...wholeBoard(fight.board), steep: true };
    this.view = new FightView(fight, gesture, this.kit, this.viewpoint);
    this.exits = exitsOf(encounter);
  }

  /** Keeps the board clear of the HUD, and the close shots on the hero. */
  private frame(): void {
    const { view, hero } = this.subject;
    const { board, player } = this.view.fight;
    const aspect = innerWidth / innerHeight;
    const across = Math.max(SCREEN.width, SCREEN.height * aspect);
    const down = across / aspect - SCREEN.bars;
    const right = aspect > SQUARER ? SCREEN.panel : 0.6;
    const top = aspect > SQUARER ? 0 : SCREEN.strip;
    const depth = Math.max(LEAST_DEPTH, board.height + BAND);
    view.width = ((board.width + BAND) * across) / (across - SCREEN.panel - right);
    view.depth = (depth * down) / (down - top);
    const cellsPerRem = Math.max(view.width / across, (view.depth * FORESHORTENING) / down);
    view.x = (board.width - (SCREEN.panel - right) * cellsPerRem) / 2;
    view.z = (board.height - (top * cellsPerRem) / FORESHORTENING) / 2;
    const performer = this.view.cast.performer(player);
    if (!performer) return;
    hero.x = performer.x;
    // The close shot aims short of him, which lifts him clear of the result's panels.
    hero.z = performer.z + 1.6;
  }
}
