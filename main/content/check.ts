import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Content } from '../../shared/content/content';
import { KINDS } from '../../shared/content/kinds';
import { Faults } from '../../shared/content/source';
import type { Good } from '../../shared/drops/goods';
import { Refusal } from '../../shared/game/refusal';
import { ASSETS, ROOT } from '../paths';
import { SETTINGS_FORMAT } from '../settings/settings-file';
import { type ContentFile, hasNameOf, idOf, isList, isLitter, kindsIn } from './files';
import { type Assembly, contentFolder, loadFolders, readFile } from './load';

export interface Verdict {
  readonly files: number;
  readonly problems: readonly string[];
}

/** Called before each slow proof. */
export type OnProof = (done: number, total: number) => void;

/** Checks the shipped content, and whatever a data folder lays over it. */
export async function checkAll(dataDir?: string, onProof?: OnProof): Promise<Verdict> {
  const shipped = await checkPath(ASSETS, onProof);
  if (!dataDir || !existsSync(contentFolder(dataDir))) return shipped;
  const extra = await checkInRoot(resolve(contentFolder(dataDir)), resolve(dataDir), onProof);
  return {
    files: shipped.files + extra.files,
    problems: [...new Set([...shipped.problems, ...extra.problems])],
  };
}

/** Checks one file, a folder of content or a data folder, as laid over the shipped content. */
export async function checkPath(path: string, onProof?: OnProof): Promise<Verdict> {
  const target = resolve(path);
  if (!existsSync(target)) throw new Refusal(`${path}: there is no such file or folder`);
  const isFolder = statSync(target).isDirectory();
  const root = isFolder ? rootOfFolder(target) : rootOfFile(target);
  return root ? checkInRoot(root, target, onProof) : checkLoose(isFolder ? filesIn(path) : [path], onProof);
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
  const names = readdirSync(folder);
  const isData = names.includes(SETTINGS_FORMAT.file) || existsSync(contentFolder(folder));
  if (isData) return contentFolder(folder);
  return names.some((name) => kindsIn(name).length > 0) ? folder : undefined;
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
function looseGoods({ goods }: Assembly): Good[] {
  return goods.map(({ name, kind }) => ({ name, kind }));
}

/** The goods that a drop file can name: those shipped, and those of the content folder that it is in. */
export function goodsFor(path: string): Good[] {
  return looseGoods(loadOver(rootOfFile(resolve(path))));
}

async function checkLoose(paths: readonly string[], onProof?: OnProof): Promise<Verdict> {
  const shipped = loadFolders(ASSETS);
  if (!shipped.content) throw new Faults(shipped.problems);
  const problems: string[] = [];
  const values: [ContentFile, unknown][] = [];
  for (const path of paths) {
    const reading = bestReading(path, shipped.content, looseGoods(shipped));
    problems.push(...reading.problems);
    if (reading.problems.length === 0) values.push([reading.file, reading.value]);
  }
  return { files: paths.length, problems: [...problems, ...(await prove(values, shipped.content, onProof))] };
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
