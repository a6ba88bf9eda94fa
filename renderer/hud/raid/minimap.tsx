import { Component, createRef, type VNode } from 'preact';
import type { Palette } from '../../../shared/content/palette';
import { bearingOfExit } from '../../../shared/raid/bearing';
import type { Night } from '../../../shared/raid/night';
import type { Raid } from '../../../shared/raid/raid';
import { paletteInUse } from '../../palette/apply';
import { Chart } from './chart';

export class Minimap extends Component<{ readonly game: Raid }> {
  private readonly ground = createRef<HTMLCanvasElement>();
  private readonly dots = createRef<HTMLCanvasElement>();
  private shown: { readonly night: Night; readonly palette: Palette; readonly chart: Chart } | null = null;

  override componentDidMount(): void {
    this.componentDidUpdate();
  }

  override componentDidUpdate(): void {
    const { game } = this.props;
    const palette = paletteInUse();
    if (!this.ground.current || !this.dots.current) return;
    if (this.shown?.night !== game.night || this.shown.palette !== palette)
      this.shown = {
        night: game.night,
        palette,
        chart: new Chart(game, palette, this.ground.current, this.dots.current),
      };
    this.shown.chart.draw();
  }

  render(): VNode {
    const [east, south] = bearingOfExit(this.props.game);
    const degrees = Math.round((Math.atan2(south, east) * 180) / Math.PI);
    return (
      <div class="minimap">
        <canvas ref={this.ground} />
        <canvas ref={this.dots} />
        <svg viewBox="-50 -50 100 100">
          <path d="M47 0L30 8L34 0L30 -8Z" transform={`rotate(${degrees})`} />
        </svg>
      </div>
    );
  }
}
