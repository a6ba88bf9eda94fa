import { Component, type ComponentChildren, createRef, type VNode } from 'preact';
import type { Stage } from '../scene/stage';

interface Props {
  /** Asked on every frame, so the label follows without the screens being drawn again. */
  readonly cell: () => number;
  /** In cells above the ground. */
  readonly height?: number;
  readonly children: ComponentChildren;
}

const anchors: Anchor[] = [];
const point = { x: 0, y: 0 };

/** Pins its children to a cell of the scene. `data-half` says which half of the screen that is in. */
export class Anchor extends Component<Props> {
  private readonly element = createRef<HTMLDivElement>();
  private x = NaN;
  private y = NaN;

  override componentDidMount(): void {
    anchors.push(this);
  }

  override componentWillUnmount(): void {
    anchors.splice(anchors.indexOf(this), 1);
  }

  place(stage: Stage): void {
    stage.project(this.props.cell(), this.props.height ?? 0, point);
    const x = Math.round(point.x);
    const y = Math.round(point.y);
    const element = this.element.current;
    if (!element || (x === this.x && y === this.y)) return;
    this.x = x;
    this.y = y;
    element.style.transform = `translate(${x}px,${y}px)`;
    const half = x * 2 < innerWidth ? 'left' : 'right';
    if (element.dataset.half !== half) element.dataset.half = half;
  }

  render(): VNode {
    return (
      <div class="anchor" ref={this.element}>
        {this.props.children}
      </div>
    );
  }
}

export function placeAnchors(stage: Stage): void {
  for (let index = 0; index < anchors.length; index++) anchors[index].place(stage);
}
