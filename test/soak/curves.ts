import { NARROW, timeChart } from '../../main/report/charts';
import { card, html, Markup, table } from '../../main/report/html';
import { STYLE } from '../../main/report/style';
import type { Row } from '../bench/rows';
import { type Gauge, GAUGES } from './gauges';
import type { Soak } from './soak';

const WIDER = 'main { max-width: 1800px; } svg { overflow: visible; } header { padding-left: 20px; }';

/** A page with a curve for each gauge, and then every check. */
export function curvesPage({ plan, samples, crashes }: Soak, rows: readonly Row[]): string {
  const [unit, perHour] = plan.hours > 3 ? ['Hours', 1] : ['Minutes', 60];
  const verdict = ({ met }: Row) => (met === undefined ? '' : met ? 'met' : 'MISSED');
  const charts = Object.entries(GAUGES).map(([gauge, { name }]) => {
    const row = rows.find(({ what }) => what === name);
    const chart = timeChart({
      width: NARROW,
      axis: `${unit} of cabinet life`,
      seconds: (samples.at(-1)?.hour ?? 0) * perHour,
      lines: {
        [row?.met === false ? 'p1' : 'both']: samples.map((sample) => ({
          time: sample.hour * perHour,
          value: sample[gauge as Gauge],
        })),
      },
      marks: crashes.map(({ hour }) => hour * perHour),
    });
    return card(
      name,
      row ? `${row.baseline}, then ${row.measured}: ${row.met ? 'level' : 'RISING'}` : '',
      chart,
    );
  });
  const checks = table(
    ['', 'Measured', 'Before', 'Target', ''],
    rows.map((row) => [row.what, row.measured, row.baseline ?? '', row.target ?? '', verdict(row)]),
  );
  return html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <title>Phalanx soak</title>
      <style>
        ${new Markup(STYLE + WIDER)}
      </style>
      <header>
        <h1>Phalanx <span>soak</span></h1>
        <p>
          ${plan.hours} h ${plan.fast ? 'on the fast clock' : 'in real time'}, seed ${plan.seed}. Dashed lines
          are crashes.
        </p>
      </header>
      <main>${charts} ${card('Checks', '', checks, true)}</main>
    </html>`.text;
}
