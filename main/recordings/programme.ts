import { basename, join } from 'node:path';
import type { Settings } from '../../shared/cabinet/options';
import { type Show, showOf } from '../../shared/cabinet/show';
import { dramaOf } from '../../shared/recording/drama';
import { isComplete, playersOf } from '../../shared/recording/recording';
import { loadRecording, recordingsIn } from './files';
import type { Library } from './library';
import { verifiedStory } from './replay';

export interface ProgrammeOptions {
  /** The folders of shipped and of promoted recordings. */
  readonly shipped: string;
  readonly promoted: string;
  readonly library: Library;
  settings(): Pick<Settings, 'attractBestMatches' | 'modes'>;
  log(text: string): void;
}

/** Attract takes the best few of this many recent Battles, if they are good enough. */
const RECENT = 50;
const BEST = 3;
export const LEAST_DRAMA = 50;

/** Chooses what each turn of the attract loop shows: every lesson, and the match that has waited longest. */
export class Programme {
  private lessons: Show[] | null = null;
  private shippedMatches: string[] = [];
  /** By id. 0 for a match that is not for attract. */
  private drama = new Map<string, number>();
  private readonly lastShown = new Map<string, number>();
  private readonly logged = new Set<string>();
  private turn = 0;

  constructor(private readonly options: ProgrammeOptions) {}

  /** A match is read and verified afresh each time, so what is on disk now is what is shown. */
  async next(shown: string | null): Promise<Show[]> {
    // Not on the first turn: replaying fifty matches would slow the page while it starts.
    if (this.lessons) await this.rate();
    const lessons = (this.lessons ??= await this.readShipped());
    const files = [
      ...(await this.filesIn(this.options.promoted)),
      ...(await this.best()),
      ...this.shippedMatches,
    ];
    for (const file of files) if (basename(file) === shown) this.lastShown.set(file, ++this.turn);
    for (const file of this.lastShown.keys()) if (!files.includes(file)) this.lastShown.delete(file);
    for (const file of files.sort((a, b) => (this.lastShown.get(a) ?? 0) - (this.lastShown.get(b) ?? 0))) {
      const show = await this.show(file);
      if (!show || !this.options.settings().modes.includes(show.recording.header.setup.mode)) continue;
      // Even a promoted lesson: the page reports only a match as seen, and this one would be next for ever.
      return [...lessons, { ...show, kind: 'match' }];
    }
    return lessons;
  }

  /** Rates the recent matches that it has not seen. */
  private async rate(): Promise<void> {
    const drama = new Map<string, number>();
    for (const { id, file } of await this.recent()) {
      const rating = this.drama.get(id) ?? (await this.rating(file));
      if (rating !== null) drama.set(id, rating);
    }
    this.drama = drama;
  }

  /** Null for a match that may still be going on. */
  private async rating(file: string): Promise<number | null> {
    try {
      const recording = await loadRecording(file);
      const players = [...recording.header.players, ...playersOf(recording)];
      if (recording.header.start || players.some(({ kind }) => kind !== 'person')) return 0;
      return isComplete(recording) ? dramaOf(await verifiedStory(file, recording)) : null;
    } catch (error) {
      return this.skip(error);
    }
  }

  private async recent(): Promise<{ id: string; file: string }[]> {
    const { library, settings } = this.options;
    return settings().attractBestMatches
      ? library.recent('battle', RECENT).catch((error) => this.skip(error) ?? [])
      : [];
  }

  private async best(): Promise<string[]> {
    const dramaOfId = (id: string): number => this.drama.get(id) ?? 0;
    if (this.drama.size === 0) return [];
    return (await this.recent())
      .filter(({ id }) => dramaOfId(id) >= LEAST_DRAMA)
      .sort((a, b) => dramaOfId(b.id) - dramaOfId(a.id))
      .slice(0, BEST)
      .map(({ file }) => file);
  }

  private async readShipped(): Promise<Show[]> {
    const lessons: Show[] = [];
    const matches: string[] = [];
    for (const file of await this.filesIn(this.options.shipped)) {
      if (!basename(file).startsWith('lesson')) matches.push(file);
      else lessons.push(...[await this.show(file)].filter((show) => show !== null));
    }
    this.shippedMatches = matches;
    return lessons;
  }

  private async filesIn(folder: string): Promise<string[]> {
    const names = await recordingsIn(folder).catch((error) => this.skip(error) ?? []);
    return names.map((name) => join(folder, name));
  }

  private async show(file: string): Promise<Show | null> {
    try {
      const recording = await loadRecording(file);
      const story = await verifiedStory(file, recording);
      if (story.lastTick > story.firstTick) return showOf(basename(file), recording, story);
      throw new Error(`${file}: it holds no play`);
    } catch (error) {
      return this.skip(error);
    }
  }

  /** The same bad file comes round on every loop, and is logged once. */
  private skip(error: unknown): null {
    const { message } = error as Error;
    if (!this.logged.has(message)) this.options.log(`Attract skipped ${message}`);
    this.logged.add(message);
    return null;
  }
}
