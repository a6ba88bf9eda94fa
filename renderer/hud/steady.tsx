import { Component, type ComponentChildren } from 'preact';

interface Props {
  /** Everything that the contents are drawn from. */
  readonly on: readonly unknown[];
  readonly children: () => ComponentChildren;
}

/** Games change in place, so preact cannot tell what is the same. This draws again only when `on` has changed. */
export class Steady extends Component<Props> {
  override shouldComponentUpdate({ on }: Props): boolean {
    const last = this.props.on;
    return on.length !== last.length || on.some((value, index) => value !== last[index]);
  }

  render(): ComponentChildren {
    return this.props.children();
  }
}
