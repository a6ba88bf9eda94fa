import type { VNode } from 'preact';
import { bitOf, type Control, CONTROLS } from '../../shared/bus/input';
import type { Mode } from '../../shared/game/game';

export const BUTTON_NAMES: Readonly<Record<Mode, readonly [string, string]>> = {
  battle: ['March', 'Form'],
  trial: ['Skill', 'Wait'],
  raid: ['Skill', 'Wait'],
};

const THROW = 15;

interface Props {
  /** As `Game.held` gives it. */
  readonly held: number;
  readonly names?: readonly [string, string];
}

/** A stick and two buttons, seen from above, doing what a player's hands do. */
export function Hands({ held, names }: Props): VNode {
  const on = (control: Control): number => (held & bitOf(control) ? 1 : 0);
  const x = (on('right') - on('left')) * THROW;
  const y = (on('down') - on('up')) * THROW;
  return (
    <svg class="hands" viewBox={`0 0 250 ${names ? 100 : 96}`}>
      <g transform="translate(50 49)">
        <circle class="well" r="25" />
        {CONTROLS.slice(0, 4).map((control, quarter) => (
          <path
            class={on(control) ? 'way on' : 'way'}
            d="M0-47 10-34H-10Z"
            transform={`rotate(${quarter * 90})`}
          />
        ))}
        <path class="shaft" d={`M0 0L${x} ${y}`} />
        <g transform={`translate(${x} ${y})`}>
          <circle class="ball" r="17" />
          <circle class="shine" cx="-6" cy="-6" r="4" />
        </g>
      </g>
      {(['button1', 'button2'] as const).map((button, index) => (
        <g
          class={on(button) ? 'push on' : 'push'}
          transform={`translate(${139 + index * 75} ${names ? 38 : 48})`}
        >
          <circle class="glow" r="33" />
          <circle class="well" r="26" cy="3" />
          <circle class="cap" r="23" />
          <text class="number" y="9">
            {index + 1}
          </text>
          {names && (
            <text class="name" y="56">
              {names[index]}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}
