import type { VNode } from 'preact';
import type { ServiceMenu } from '../../shared/cabinet/service/menu';
import type { Row } from '../../shared/cabinet/service/sheet';
import { Meander } from '../art/meander';
import { Footer } from '../hud/footer';
import { Key } from '../hud/keys';
import { FigureView } from './figures';
import { Pattern } from './patterns';

const ROWS_SHOWN = 12;

function Rows({ rows, cursor }: { readonly rows: readonly Row[]; readonly cursor: number }): VNode {
  const first = Math.max(0, Math.min(cursor - ROWS_SHOWN / 2, rows.length - ROWS_SHOWN));
  return (
    <ul class="menu-rows" data-above={first > 0} data-below={first + ROWS_SHOWN < rows.length}>
      {rows.slice(first, first + ROWS_SHOWN).map(({ label, value, mark, adjust }, index) => (
        <li class={mark} aria-current={first + index === cursor}>
          <span class="label">{label}</span>
          <span class={adjust ? 'value adjustable' : 'value'}>{value}</span>
        </li>
      ))}
    </ul>
  );
}

export function ServiceScreen({ menu }: { readonly menu: ServiceMenu }): VNode {
  const { cabinet, sheet, cursor, notice, closingIn } = menu;
  const { title, rows, figures = [] } = sheet;
  if (figures[0]?.kind === 'pattern') return <Pattern pattern={figures[0].pattern} />;
  const alert = closingIn === null ? notice : `Back to the game in ${closingIn}`;
  const panelKeys = (
    <>
      <Key cabinet={cabinet} seat={0} name="stick" /> <Key cabinet={cabinet} seat={0} name="button1" /> choose{' '}
      <Key cabinet={cabinet} seat={0} name="button2" /> back
    </>
  );
  return (
    <div class="service">
      <header>
        <h1>{title}</h1>
      </header>
      <Meander />
      <main data-wide={sheet.wide}>
        {rows.length > 0 && <Rows rows={rows} cursor={cursor} />}
        {(figures.length > 0 || sheet.wide) && (
          <aside>
            {figures.map((figure) => (
              <FigureView figure={figure} />
            ))}
          </aside>
        )}
      </main>
      <p class={alert ? 'help notice' : 'help'}>{alert ?? rows[cursor]?.help ?? sheet.help}</p>
      <Footer
        cabinet={cabinet}
        left={!sheet.key && panelKeys}
        right={!sheet.key && 'Service: next. Test: choose'}
      />
    </div>
  );
}
