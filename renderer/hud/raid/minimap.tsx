import { Component, createRef, type VNode } from 'preact';
import type { Night } from '../../../shared/raid/night';
import type { Raid } from '../../../shared/raid/raid';
import { coloursInUse } from '../../palette/apply';
import type { Colours } from '../../palette/colours';
import { Chart, SCALE, SPAN } from './chart';

function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  // A canvas kept in main memory survives the loss of the GPU.
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

export class Minimap extends Component<{ readonly game: Raid }> {
  private readonly canvas = createRef<HTMLCanvasElement>();
  private shown: { readonly night: Night; readonly colours: Colours; readonly chart: Chart } | null = null;

  override componentDidMount(): void {
    this.componentDidUpdate();
  }

  override componentDidUpdate(): void {
    const { game } = this.props;
    const colours = coloursInUse();
    if (this.shown?.night !== game.night || this.shown.colours !== colours) {
      const { width, height } = game.fight.board;
      const texture = penOf(Object.assign(document.createElement('canvas'), { width, height }));
      this.shown = { night: game.night, colours, chart: new Chart(game, texture, colours) };
    }
    if (this.canvas.current) this.shown.chart.draw(penOf(this.canvas.current));
  }

  render(): VNode {
    return <canvas class="minimap" ref={this.canvas} width={SPAN * SCALE} height={SPAN * SCALE} />;
  }
}
