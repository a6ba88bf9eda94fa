import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import type { Content } from '../../shared/content/content';
import { KINDS } from '../../shared/content/kinds';
import { Faults } from '../../shared/content/source';
import type { Good } from '../../shared/drops/goods';
import { Refusal } from '../../shared/game/refusal';
import { ASSETS, ROOT } from '../paths';
import { paletteProblem } from '../settings/palette';
import { SETTINGS_FORMAT } from '../settings/settings-file';
import { readStored } from '../storage/read';
import { type ContentFile, hasNameOf, idOf, isList, isLitter, kindsIn } from './files';
import { contentFolder, goodsIn, loadFolders, readFile } from './load';

export interface Verdict {
  readonly files: number;
  readonly problems: readonly string[];
}

/** Called before each slow proof. */
export type OnProof = (done: number, total: number) => void;

function together(...verdicts: readonly Verdict[]): Verdict {
  return {
    files: verdicts.reduce((count, { files }) => count + files, 0),
    problems: [...new Set(verdicts.flatMap(({ problems }) => problems))],
  };
}

/** Checks the shipped content, and a data folder's settings and content. */
export async function checkAll(dataDir?: string, onProof?: OnProof): Promise<Verdict> {
  const shipped = await checkPath(ASSETS, onProof);
  return dataDir ? together(shipped, await checkData(resolve(dataDir), onProof)) : shipped;
}

/**
 * Checks one file, a folder of content or a data folder, as laid over the shipped content. A file outside any
 * content folder may also use the content of `dataDir`.
 */
export async function checkPath(path: string, onProof?: OnProof, dataDir?: string): Promise<Verdict> {
  const target = resolve(path);
  if (!existsSync(target)) throw new Refusal(`${path}: there is no such file or folder`);
  const isFolder = statSync(target).isDirectory();
  if (basename(target) === SETTINGS_FORMAT.file) return checkSettings(dirname(target));
  if (
    isFolder &&
    target !== ROOT &&
    [contentFolder(target), settingsIn(target)].some((part) => existsSync(part))
  )
    return checkData(target, onProof);
  const root = isFolder ? rootOfFolder(target) : rootOfFile(target);
  if (root) return checkInRoot(root, target, onProof);
  return checkLoose(isFolder ? filesIn(path) : [path], dataDir && contentFolder(dataDir), onProof);
}

function settingsIn(dataDir: string): string {
  return join(dataDir, SETTINGS_FORMAT.file);
}

async function checkData(dataDir: string, onProof?: OnProof): Promise<Verdict> {
  const root = contentFolder(dataDir);
  const settings = await checkSettings(dataDir);
  return existsSync(root) ? together(settings, await checkInRoot(root, root, onProof)) : settings;
}

/** Says what the Health page would, and changes nothing. */
async function checkSettings(dataDir: string): Promise<Verdict> {
  const { value, damage } = (await readStored(dataDir, SETTINGS_FORMAT)).file;
  if (damage) return { files: 1, problems: [`${settingsIn(dataDir)}: ${damage}`] };
  if (!value) return together();
  const { content } = loadOver(contentFolder(dataDir));
  const palette = content && paletteProblem(value.values, content);
  // Each problem starts with the file's name.
  const problems = [...value.problems, ...(palette ? [palette] : [])];
  return { files: 1, problems: problems.map((problem) => dataDir + sep + problem) };
}

function loadOver(root: string | undefined): ReturnType<typeof loadFolders> {
  return loadFolders(ASSETS, root === ASSETS ? undefined : root);
}

async function checkInRoot(root: string, target: string, onProof?: OnProof): Promise<Verdict> {
  const { content, values, faults, problems } = loadOver(root);
  const isAsked = (text: string): boolean => text.startsWith(target);
  const sound = [...values].filter(([file]) => isAsked(file.path));
  const files = sound.length + [...faults.keys()].filter((file) => isAsked(file.path)).length;
  // A fault elsewhere can keep the files that were asked about from being read at all.
  if (!content) return { files, problems };
  return { files, problems: [...problems.filter(isAsked), ...(await prove(sound, content, onProof))] };
}

function rootOfFolder(folder: string): string | undefined {
  if (kindsIn(basename(folder)).length > 0) return dirname(folder);
  if (folder === ROOT) return ASSETS;
  return readdirSync(folder).some((name) => kindsIn(name).length > 0) ? folder : undefined;
}

export function rootOfFile(file: string): string | undefined {
  const inPlace = kindsIn(basename(dirname(file))).some((kind) => hasNameOf(kind, basename(file)));
  return inPlace ? dirname(dirname(file)) : undefined;
}

function filesIn(folder: string): string[] {
  const names = readdirSync(folder).filter(
    (name) => !isLitter(name) && KINDS.some((kind) => idOf(kind, name)),
  );
  if (names.length === 0) throw new Refusal(`${folder}: there is no content in this folder`);
  return names.map((name) => join(folder, name));
}

async function prove(
  values: readonly (readonly [ContentFile, unknown])[],
  content: Content,
  onProof?: OnProof,
): Promise<string[]> {
  const slow = values.filter(([file]) => file.kind.prove);
  const problems: string[] = [];
  for (const [done, [file, value]] of slow.entries()) {
    onProof?.(done, slow.length);
    for (const cause of (await file.kind.prove?.(value, content)) ?? [])
      problems.push(`${file.path}: ${cause}`);
  }
  return problems;
}

/** The shipped goods, for a file that stands alone and so need not hold the tables that they drop. */
function looseGoods(goods: readonly Good[]): Good[] {
  return goods.map(({ name, kind }) => ({ name, kind }));
}

/** The goods that a drop file can name: those shipped, and those of the content folder that it is in. */
export function goodsFor(path: string): Good[] {
  return looseGoods(goodsIn(ASSETS, rootOfFile(resolve(path))));
}

async function checkLoose(paths: readonly string[], root?: string, onProof?: OnProof): Promise<Verdict> {
  const { content, goods, problems: elsewhere } = loadOver(root);
  if (!content) throw new Faults(elsewhere);
  const problems: string[] = [];
  const values: [ContentFile, unknown][] = [];
  for (const path of paths) {
    const reading = bestReading(path, content, looseGoods(goods));
    problems.push(...reading.problems);
    if (reading.problems.length === 0) values.push([reading.file, reading.value]);
  }
  return { files: paths.length, problems: [...problems, ...(await prove(values, content, onProof))] };
}

interface Reading {
  readonly file: ContentFile;
  readonly value?: unknown;
  readonly problems: readonly string[];
}

/** A file out of its folder is taken for the kind that its name gives, or else the kind that it fits best. */
function bestReading(path: string, content: Content, goods: readonly Good[]): Reading {
  const name = basename(path);
  const named = KINDS.filter((kind) => !isList(kind) && hasNameOf(kind, name));
  const kinds = named.length > 0 ? named : KINDS.filter((kind) => idOf(kind, name));
  if (kinds.length === 0) throw new Refusal(`${path}: content files end in .yaml, .txt or .xml`);
  const readings = kinds.map((kind): Reading => {
    const file = { kind, path, id: idOf(kind, name) as string, shipped: false };
    try {
      return { file, value: readFile(file, content, goods), problems: [] };
    } catch (error) {
      return { file, problems: (error as Faults).problems };
    }
  });
  return readings.reduce((best, reading) => (misfit(reading) < misfit(best) ? reading : best));
}

/** Faults of shape, which a file of another kind would have, count for more than faults of value. */
function misfit({ problems }: Reading): number {
  const weigh = (problem: string): number =>
    /: the file must be /.test(problem)
      ? 10_000
      : / is missing$|: unknown (setting|cell) /.test(problem)
        ? 100
        : 1;
  return problems.reduce((sum, problem) => sum + weigh(problem), 0);
}
