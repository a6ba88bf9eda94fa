import { MODE_NAMES } from '../../shared/game/game';
import { STAGE_HEADS, stageFigures, stageRow } from './attempts';
import { counted, figure, groupBy, sum } from './figures';
import { card, html, Markup, type Part, table } from './html';
import * as sections from './sections';
import { STYLE } from './style';
import type { Tally } from './tally';

const RUN_MODES = ['trial', 'raid'] as const;
const SHOWN_ROWS = 10;
const HEADS = ['File', 'Game', 'Players', 'Score', 'Seconds', 'Drama', 'Marks at'];

function namesOf(players: Tally['players']): string {
  return players.filter((name) => name !== 'nobody').join(', ');
}

function rowOf({ file, mode, arena, players, result, complete, seconds, drama, markTimes }: Tally): Part[] {
  const score = arena ? result?.score.join(' : ') : result && figure(sum(result.score));
  return [
    html`<code>${file}</code>`,
    arena?.name ?? MODE_NAMES[mode],
    namesOf(players),
    score ?? (complete ? 'stopped' : 'cut short'),
    seconds,
    arena && result ? drama : '',
    markTimes.map((time) => figure(time, 1, ' s')).join(', '),
  ];
}

function recordings(tallies: readonly Tally[]): Markup {
  const rows = tallies
    .toSorted((a, b) => Math.sign(b.marks) - Math.sign(a.marks) || b.drama - a.drama)
    .map(rowOf);
  const rest = rows.splice(SHOWN_ROWS);
  const more =
    rest.length > 0 &&
    html`<details>
      <summary>${figure(rest.length)} more</summary>
      ${table(HEADS, rest)}
    </details>`;
  const note = html`Those with marks, then the most dramatic. Watch one with
    <code>phalanx replay FILE</code>.`;
  return card('Recordings', note, [table(HEADS, rows), more], true);
}

/** A table for each mode and each kind of player, so that bots never blur what people did. */
function stages(runs: readonly Tally[]): Markup[] {
  const titleOf = ({ mode, players }: Tally): string => `${MODE_NAMES[mode]}, played by: ${namesOf(players)}`;
  const groups = RUN_MODES.flatMap((mode) =>
    groupBy(
      runs.filter((run) => run.mode === mode),
      titleOf,
    ),
  );
  return groups.map(([title, played]) => {
    const rows = stageFigures(played.flatMap(({ attempts }) => attempts)).map(stageRow);
    const note = `${counted(played.length, 'run')}. A try is one life. Turns, seconds and points are those of a typical win.`;
    return card(title, note, table(STAGE_HEADS, rows), true);
  });
}

function unreadable(problems: readonly string[]): Markup {
  const list = html`<ul>
    ${problems.map((problem) => html`<li><code>${problem}</code></li>`)}
  </ul>`;
  return card('Unreadable files', 'They count in none of the figures.', list, true);
}

function charts(battles: readonly Tally[]): Part {
  return [
    sections.headline(battles),
    sections.scoreOverTime(battles),
    sections.heatMaps(battles),
    sections.ordersOverTime(battles),
    sections.useOfForm(battles),
    sections.timeToFirstOrder(battles),
    sections.lulls(battles),
    sections.causesOfDeath(battles),
    sections.margins(battles),
    sections.sideBalance(battles),
    sections.players(battles),
  ];
}

/** One page with no scripts, which fetches nothing. */
export function reportPage(tallies: readonly Tally[], problems: readonly string[]): string {
  const battles = tallies.filter(({ arena }) => arena);
  const runs = tallies.filter(({ arena }) => !arena);
  const facts = [
    battles.length > 0 && counted(battles.length, 'Battle'),
    ...RUN_MODES.map((mode) => {
      const { length } = runs.filter((run) => run.mode === mode);
      return length > 0 && `${counted(length, 'run')} of ${MODE_NAMES[mode]}`;
    }),
    `${figure(sum(tallies.map(({ seconds }) => seconds)) / 60, 1)} minutes of play`,
    problems.length > 0 && counted(problems.length, 'unreadable file'),
  ];
  return html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>Phalanx playtest report</title>
      <style>
        ${new Markup(STYLE)}
      </style>
      <header>
        <h1>Phalanx <span>playtest report</span></h1>
        <p>${facts.filter(Boolean).join(' · ')}</p>
        ${battles.length > 0 && html`<p class="key"><i class="p1"></i>Player 1 <i class="p2"></i>Player 2</p>`}
      </header>
      <main>
        ${battles.length > 0 && charts(battles)} ${stages(runs)} ${tallies.length > 0 && recordings(tallies)}
        ${problems.length > 0 && unreadable(problems)}
      </main>
    </html>`.text;
}
