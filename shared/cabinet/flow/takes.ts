import type { Game } from '../../game/game';
import type { ToMain } from '../../link/messages';
import { Recorder } from '../../recording/recorder';
import type { Entry, Header, Recording } from '../../recording/recording';

/** A game being recorded. */
export interface Take {
  readonly recorder: Recorder;
  /** All that has been written so far, for the result screen's replay. */
  readonly recording: Recording;
  mark(kind: 'moment' | 'star'): void;
  /** For after its end, when the recorder takes no more notes. */
  star(): void;
  /** Closes the recording of a game that will not be played out. */
  end(): void;
}

/** Sends recordings to main as they are made, and sees that none is left open. */
export class Takes {
  private readonly open = new Set<Take>();
  private count = 0;

  constructor(private readonly send: (message: ToMain) => void) {}

  begin(game: Game, header: Header): Take {
    const id = ++this.count;
    const kept: Entry[] = [];
    const recorder = new Recorder((entries) => {
      kept.push(...entries);
      this.send({ type: 'entries', take: id, entries });
      if (entries.at(-1)?.type === 'end') this.open.delete(take);
    });
    const take: Take = {
      recorder,
      recording: { header, entries: kept },
      mark: (kind) => recorder.note(game, { type: 'mark', kind }),
      star: () => this.send({ type: 'star', take: id }),
      end: () => recorder.end(game),
    };
    this.open.add(take);
    this.send({ type: 'record', take: id, header });
    return take;
  }

  endAll(): void {
    for (const take of this.open) take.end();
  }
}
