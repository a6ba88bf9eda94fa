import type { VNode } from 'preact';
import { type Action, ACTIONS, type SwitchSeen } from '../../shared/cabinet/actions';
import { range, showMoney } from '../../shared/cabinet/option-kinds';
import { PIN_DIGITS } from '../../shared/cabinet/service/pin-pages';
import type { Figure } from '../../shared/cabinet/service/sheet';
import { actionName } from '../../shared/cabinet/service/test-pages';
import { SLOTS } from '../../shared/content/palette';

type Of<Kind> = Extract<Figure, { kind: Kind }>;

function Facts({ heads, facts }: Of<'facts'>): VNode {
  return (
    <table class="facts" data-columns={heads?.length}>
      {heads && (
        <tr>
          {heads.map((head) => (
            <th>{head}</th>
          ))}
        </tr>
      )}
      {facts.map((fact) => (
        <tr>
          {fact.map((cell) => (
            <td>{cell}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}

function Chart({ title, bars }: Of<'chart'>): VNode {
  const most = Math.max(...bars.map((bar) => bar.money));
  return (
    <figure class="chart">
      <figcaption>
        <span>{title}</span>
        {most > 0 && <span class="quiet">Peak {showMoney(most)}</span>}
      </figcaption>
      <div class="bars">
        {most === 0 && <p>Nothing taken</p>}
        {bars.map(({ money, label, lit, shaded }) => (
          <div data-label={label || undefined} data-lit={lit} data-shaded={shaded}>
            {money > 0 && <i style={{ height: `${(100 * money) / most}%` }} />}
          </div>
        ))}
      </div>
    </figure>
  );
}

function Switch({ action, seen }: { readonly action: Action; readonly seen?: SwitchSeen }): VNode {
  return (
    <li data-state={seen && (seen.down ? 'down' : 'tried')}>
      <span>{actionName(action)}</span>
      <span>{seen && seen.width !== null && `${Math.round(seen.width)} ms`}</span>
    </li>
  );
}

function Switches({ latest }: Of<'switches'>): VNode {
  const sideOf = (action: Action): string => /^(?:p|start)(\d)/.exec(action)?.[1] ?? 'door';
  return (
    <div class="switches">
      {['1', 'door', '2'].map((side) => (
        <ul>
          {ACTIONS.filter((action) => sideOf(action) === side).map((action) => (
            <Switch action={action} seen={latest.get(action)} />
          ))}
        </ul>
      ))}
    </div>
  );
}

export function FigureView({ figure }: { readonly figure: Figure }): VNode | null {
  switch (figure.kind) {
    case 'facts':
      return <Facts {...figure} />;
    case 'chart':
      return <Chart {...figure} />;
    case 'switches':
      return <Switches {...figure} />;
    case 'text':
      return <p class={figure.verbatim ? 'verbatim' : 'statement'}>{figure.text}</p>;
    case 'palette':
      return (
        <div class="swatches">
          {SLOTS.map((slot) => (
            <i style={{ background: `var(--${slot})` }} />
          ))}
        </div>
      );
    case 'pin': {
      // Digits that are in are hidden from whoever stands behind.
      const place = figure.digits.length - 1;
      return (
        <div class="pin">
          {range(0, PIN_DIGITS - 1).map((index) => (
            <b aria-current={index === place}>
              {index === place ? figure.digits[place] : index < place && '•'}
            </b>
          ))}
        </div>
      );
    }
    case 'pattern':
      return null;
  }
}
