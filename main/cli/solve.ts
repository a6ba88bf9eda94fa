import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Content } from '../../shared/content/content';
import { findName, unknownName } from '../../shared/content/names';
import { readUnsolvedTrial, type UnsolvedTrial, whyNoWin } from '../../shared/content/read-trial';
import { Faults } from '../../shared/content/source';
import { Refusal } from '../../shared/game/refusal';
import { describeWin, solve as solveTrial } from '../../shared/trials/solver';
import { rootOfFile } from '../content/check';
import { folderOf, hasNameOf, idOf, isLitter, kindOf, readSource } from '../content/files';
import { loadFolders } from '../content/load';
import { ASSETS } from '../paths';
import { writeOrRefuse } from '../storage/write';
import { isFolder } from './path-names';
import { startProgress } from './progress';

interface Job {
  readonly path: string;
  readonly trial: UnsolvedTrial;
}

interface Row {
  readonly trial: string;
  readonly name: string;
  /** Null here and below means that the search was too large to finish. */
  readonly solvable: boolean | null;
  readonly turns: number | null;
  readonly solvableWithoutAbilities: boolean | null;
  readonly turnsWithoutAbilities: number | null;
  readonly turnLimit: number;
  readonly positions: number;
  readonly win: string | null;
  readonly problem?: string;
}

const TRIALS = kindOf('trials');
const PAR_LINE = /^([ \t\ufeff]*par[ \t]*[:=][ \t"']*)\d*/im;

/** A file is solved under the rules of the content folder that it is in. */
function contentFor(path: string | undefined): Content {
  const root = path && rootOfFile(resolve(path));
  const { content, problems } = loadFolders(ASSETS, root === ASSETS ? undefined : root);
  if (!content) throw new Faults(problems);
  return content;
}

/** Null for a name that is neither a file nor a folder. */
function pathsAt(wanted: string): string[] | null {
  if (!isFolder(wanted)) return existsSync(wanted) ? [wanted] : null;
  const names = readdirSync(wanted).filter((name) => !isLitter(name) && hasNameOf(TRIALS, name));
  if (names.length === 0) throw new Refusal(`${wanted}: there are no trials in this folder`);
  return names.sort().map((name) => join(wanted, name));
}

function jobCalled(wanted: string, jobs: readonly Job[]): Job {
  const namesOf = ({ trial: { id, name } }: Job): string[] => [
    id,
    name,
    `${id}.txt`,
    `${Number.parseInt(id)}`,
    id.split('-')[0],
  ];
  const job = jobs.find((each) => findName(wanted, namesOf(each)));
  if (job) return job;
  if (/[./\\]/.test(wanted)) throw new Refusal(`${wanted}: there is no such file`);
  if (/^\d+$/.test(wanted))
    throw new Refusal(`there is no trial ${wanted}; they run from 1 to ${jobs.length}`);
  const ids = jobs.map(({ trial }) => trial.id);
  throw new Refusal(unknownName('trial', wanted, ids));
}

function jobsFor(wanted: string | undefined): { content: Content; jobs: Job[] } {
  const given = wanted === undefined ? null : pathsAt(wanted);
  const content = contentFor(given?.[0]);
  const jobs = (given ?? pathsAt(join(ASSETS, folderOf(TRIALS))) ?? []).map((path) => {
    const id = idOf(TRIALS, basename(path)) ?? basename(path);
    return { path, trial: readUnsolvedTrial(readSource({ kind: TRIALS, path, id }), content) };
  });
  return { content, jobs: wanted === undefined || given ? jobs : [jobCalled(wanted, jobs)] };
}

function rowFor(trial: UnsolvedTrial, { tactics, trialRules }: Content): Row {
  const full = solveTrial(tactics, trialRules, trial);
  const plain = trial.skills.some((id) => tactics.skills[id].ability)
    ? solveTrial(tactics, trialRules, trial, false)
    : full;
  return {
    trial: trial.id,
    name: trial.name,
    solvable: full.finished ? full.win !== null : null,
    turns: full.win?.length ?? null,
    solvableWithoutAbilities: plain.finished ? plain.win !== null : null,
    turnsWithoutAbilities: plain.win?.length ?? null,
    turnLimit: trialRules.turnLimit,
    positions: full.positions + (plain === full ? 0 : plain.positions),
    win: full.win && describeWin(trial, full.win),
    ...(!full.win && { problem: whyNoWin(full, trialRules) }),
  };
}

/** Changes the one number, and leaves the rest of the file as its designer wrote it. */
async function writePar(path: string, par: number): Promise<void> {
  const text = readFileSync(path, 'utf8');
  const end = text.includes('\r\n') ? '\r\n' : '\n';
  await writeOrRefuse(
    realpathSync(path),
    PAR_LINE.test(text)
      ? text.replace(PAR_LINE, (_, start) => `${start}${par}`)
      : text.replace(/^\ufeff?/, `$&par: ${par}${end}`),
  );
}

function printTable(rows: readonly Row[]): void {
  const width = Math.max(5, ...rows.map(({ trial }) => trial.length));
  const line = (trial: string, par: string, plain: string, win: string): string =>
    `${trial.padEnd(width)}  ${par.padStart(3)}  ${plain.padEnd(17)}  ${win}`;
  console.log(line('Trial', 'Par', 'Without abilities', 'Shortest win'));
  for (const row of rows) {
    const plain = row.solvableWithoutAbilities
      ? `${row.turnsWithoutAbilities} turns`
      : row.solvableWithoutAbilities === false
        ? 'no win'
        : 'unfinished';
    console.log(line(row.trial, `${row.turns ?? '-'}`, plain, row.win ?? row.problem ?? ''));
  }
  const won = rows.filter((row) => row.solvable);
  const needy = won.filter((row) => row.solvableWithoutAbilities === false);
  console.log(
    `\n${won.length} of ${rows.length} can be won, ${needy.length} only with abilities, by searches to the limit of ${rows[0].turnLimit} turns.`,
  );
}

export async function solve(
  wanted: string | undefined,
  options: { json?: boolean; write?: boolean },
): Promise<void> {
  const { content, jobs } = jobsFor(wanted);
  const bar = startProgress('Solving', jobs.length);
  const rows = jobs.map(({ trial }) => {
    const row = rowFor(trial, content);
    bar.increment();
    return row;
  });
  bar.stop();
  const notes: string[] = [];
  for (const [index, { path, trial }] of jobs.entries()) {
    const { turns } = rows[index];
    if (turns === null || turns === trial.par) continue;
    if (options.write) await writePar(path, turns);
    notes.push(`${path}: ${options.write ? 'par is now' : '--write would store a par of'} ${turns}`);
  }
  if (options.json) console.log(JSON.stringify(rows));
  else printTable(rows);
  for (const note of notes) console.error(note);
  if (rows.some((row) => !row.solvable)) process.exitCode = 1;
}
