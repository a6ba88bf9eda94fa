import type { Mixer } from './mixer';
import type { Piece } from './pieces';

const RETRY_MS = 200;

/** Plays a piece round and round, a verse at a time. Howler's own loops fall silent after a day. */
export class Playlist {
  private piece: Piece | null = null;
  private verse = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly mixer: Mixer) {}

  /** Changes to `piece`, which starts after `delayMs`. One that is already playing carries on. */
  play(piece: Piece | null, delayMs = 0): void {
    if (piece === this.piece) return;
    clearTimeout(this.timer);
    if (this.piece) this.mixer.hush('music');
    this.piece = piece;
    if (piece) this.timer = setTimeout(() => this.next(piece), delayMs);
  }

  private next(piece: Piece): void {
    // The count runs on from one hearing to the next, so a short visit to a menu is not always the same verse.
    const played = this.mixer.play(piece.verses[this.verse % piece.verses.length]);
    if (played) this.verse++;
    this.timer = setTimeout(() => this.next(piece), played ? piece.verseMs : RETRY_MS);
  }
}
