import { basename } from 'node:path';
import * as z from 'zod';
import { SHELF_ACTS, type ShelfAct, type Viewing } from '../../shared/link/studio';
import { entrySchema, headerSchema } from '../../shared/recording/schema';
import type { Core } from '../core/core';
import { SHIPPED_RECORDINGS } from '../paths';
import { loadRecording } from './files';
import { Library } from './library';
import { Programme, type ProgrammeOptions } from './programme';
import { attractFolder } from './promote';
import { replayedStory } from './replay';
import { Take } from './take';

/** A game, the one that it suspended and the one on the result screen, with room to spare. */
const MOST_TAKES = 8;
const MOST_ROWS = 50;

const take = z.int().min(1);

function recordGames(core: Core, library: Library): void {
  const takes = new Map<number, Take>();
  const closing = new Set<Promise<void>>();
  const drop = (number: number): void => {
    const closed = takes.get(number)?.close();
    takes.delete(number);
    if (!closed) return;
    closing.add(closed);
    void closed.then(() => closing.delete(closed));
  };
  core.handle(z.object({ type: z.literal('record'), take, header: headerSchema }), ({ take, header }) => {
    drop(take);
    // A suspended game may outlast any number of challenges, so the finished go first.
    const numbers = [...takes.keys()];
    if (takes.size >= MOST_TAKES) drop(numbers.find((number) => !takes.get(number)?.open) ?? numbers[0]);
    takes.set(take, new Take(library, header, (text) => core.events.emit('fault', text)));
  });
  core.handle(
    z.object({ type: z.literal('entries'), take, entries: z.array(entrySchema) }),
    ({ take, entries }) => takes.get(take)?.add(entries),
  );
  core.handle(z.object({ type: z.literal('star'), take }), ({ take }) => takes.get(take)?.star());
  core.events.on('page-down', () => [...takes.keys()].forEach(drop));
  core.onStop(() => Promise.all(closing));
}

function feedAttract(core: Core, programme: Programme): void {
  let queue = Promise.resolve();
  const answer = async (shown: string | null): Promise<void> => {
    core.send({ type: 'shows', shows: await programme.next(shown) });
  };
  const request = z.object({ type: z.literal('next-shows'), shown: z.string().max(255).nullable() });
  core.handle(request, ({ shown }) => (queue = queue.then(() => answer(shown))));
}

/** One that has drifted from its hashes is still worth watching up to there, but one that cannot be played is not. */
async function viewing(name: string, recording: Viewing['recording']): Promise<Viewing> {
  await replayedStory(name, recording);
  return { name, recording };
}

function serveShelf(core: Core, library: Library): void {
  const acts: Readonly<Record<ShelfAct, (id: string) => Promise<void>>> = {
    star: (id) => library.star(id, true),
    unstar: (id) => library.star(id, false),
    promote: (id) => library.promote(id, true),
    demote: (id) => library.promote(id, false),
    delete: (id) => library.remove(id),
    view: async (id) => core.send({ type: 'view', ...(await viewing(id, await library.load(id))) }),
  };
  const request = z.object({
    type: z.literal('shelf'),
    first: z.int().min(0),
    count: z.int().min(1).max(MOST_ROWS),
    act: z.object({ id: z.string().max(255), what: z.enum(SHELF_ACTS) }).optional(),
  });
  core.handle(request, async ({ first, count, act }) => {
    let problem: string | null = null;
    const note = ({ message }: Error): void => void (problem = message);
    if (act) await acts[act.what](act.id).catch(note);
    const page = (await library.page(first, count).catch(note)) ?? { total: 0, rows: [] };
    core.send({ type: 'shelf', first, ...page, problem });
  });
}

/** Records the page's games, feeds attract and the viewer, and answers the service menu. */
export async function startRecordings(core: Core, settings: ProgrammeOptions['settings']): Promise<void> {
  const { data, replay } = core.options;
  const viewed = replay === null ? null : await viewing(basename(replay), await loadRecording(replay));
  core.addToBoot(() => ({ replay: viewed }));
  const library = new Library(data);
  const folders = { shipped: SHIPPED_RECORDINGS, promoted: attractFolder(data) };
  recordGames(core, library);
  feedAttract(core, new Programme({ ...folders, library, settings, log: core.log }));
  serveShelf(core, library);
}
