import { type Game, TICKS_PER_SECOND } from '../../game/game';
import type { ToMain } from '../../link/messages';
import { Recorder } from '../../recording/recorder';
import type { Entry, Header, Recording } from '../../recording/recording';
import type { Cue } from '../cue';

/** A game being recorded. */
export interface Take {
  readonly recorder: Recorder;
  /** All that has been written so far, for the result screen's replay. */
  readonly recording: Recording;
  /** The mark made in the last second of play, to show that it took. */
  readonly marked: 'moment' | 'star' | null;
  starred: boolean;
  /** A press marks the moment, and a second press straight after stars the game. */
  mark(): void;
  /** Works after the end too. */
  star(): void;
  /** Closes the recording of a game that will not be played out. */
  end(): void;
}

/** Sends recordings to main as they are made, and sees that none is left open. */
export class Takes {
  private readonly open = new Set<Take>();
  private count = 0;

  constructor(private readonly out: { send(message: ToMain): void; cue(cue: Cue): void }) {}

  begin(game: Game, header: Header): Take {
    const { out } = this;
    const id = ++this.count;
    let last: { kind: Take['marked']; tick: number } = { kind: null, tick: 0 };
    const kept: Entry[] = [];
    const recorder = new Recorder((entries) => {
      kept.push(...entries);
      out.send({ type: 'entries', take: id, entries });
      if (entries.at(-1)?.type === 'end') this.open.delete(take);
    });
    const take: Take = {
      recorder,
      recording: { header, entries: kept },
      starred: false,
      get marked() {
        return game.tick - last.tick < TICKS_PER_SECOND ? last.kind : null;
      },
      mark() {
        const kind = take.marked ? 'star' : 'moment';
        last = { kind, tick: game.tick };
        recorder.note(game, { type: 'mark', kind });
        if (kind === 'star') take.star();
        else out.cue('mark');
      },
      star() {
        take.starred = true;
        out.send({ type: 'star', take: id });
        out.cue('mark');
      },
      end: () => recorder.end(game),
    };
    this.open.add(take);
    out.send({ type: 'record', take: id, header });
    return take;
  }

  endAll(): void {
    for (const take of this.open) take.end();
  }
}
