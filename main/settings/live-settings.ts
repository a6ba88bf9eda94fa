import { unwatchFile, watchFile } from 'node:fs';
import type { Settings } from '../../shared/cabinet/options';
import type { Faults } from '../storage/faults';
import { Store } from '../storage/store';
import { SETTINGS_FORMAT, withChanges, type SettingsFile } from './settings-file';

const PROBLEMS_SHOWN = 8;

/** The settings in force, whether they were last changed from the menu or in an editor. */
export class LiveSettings {
  private readonly listeners: ((settings: Settings) => void)[] = [];

  private constructor(
    private readonly store: Store<SettingsFile>,
    private readonly faults: Faults,
  ) {
    this.report();
    // Polling the name outlasts editors that replace the file, and works on a network share.
    watchFile(store.path, { interval: 1000, persistent: false }, this.reload);
  }

  static async open(folder: string, faults: Faults): Promise<LiveSettings> {
    return new LiveSettings(await Store.open(folder, SETTINGS_FORMAT, faults), faults);
  }

  get value(): Settings {
    return this.store.value.values;
  }

  /** Resolves when it is on disk. */
  async change(changes: Partial<Settings>): Promise<void> {
    // An edit that the watcher has not seen yet must not be written over.
    await this.reload();
    this.store.value = withChanges(this.store.value, changes);
    this.changed();
    await this.store.save();
  }

  onChange(listener: (settings: Settings) => void): void {
    this.listeners.push(listener);
  }

  close(): Promise<void> {
    unwatchFile(this.store.path, this.reload);
    return this.store.close();
  }

  private readonly reload = async (): Promise<void> => {
    const before = this.store.value;
    try {
      await this.store.reload();
      this.faults.clear('newer settings');
    } catch (refusal) {
      this.faults.set('newer settings', (refusal as Error).message);
    }
    if (this.store.value !== before) this.changed();
  };

  private changed(): void {
    this.report();
    for (const listener of this.listeners) listener(this.value);
  }

  private report(): void {
    const { problems } = this.store.value;
    for (let index = 0; index < PROBLEMS_SHOWN; index++) {
      if (index < problems.length) this.faults.set(`setting ${index}`, problems[index]);
      else this.faults.clear(`setting ${index}`);
    }
  }
}
