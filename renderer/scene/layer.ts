import type { Shot } from '../../shared/cabinet/shot';
import type { GameEvent } from '../../shared/modes/games';
import type { Subject } from './camera/director';
import type { Diorama } from './diorama/diorama';

/** The moment being drawn. One object, refilled for each frame. */
export interface Frame {
  /** The game's tick with its fraction, running on by the wall clock once there is a result. Pieces move by this. */
  tick: number;
  /** How many ticks have passed since the last frame. */
  ticks: number;
  /** The wall clock in milliseconds, and the time since the last frame: for water, flags and cursors. */
  now: number;
  elapsed: number;
  shot: Shot;
  /** True while the camera is there for the view alone: leave out cursors and plans. */
  scenic: boolean;
}

/**
 * What one mode shows of one game. It is made from the game and a `Kit`, and thrown away at any time (a seek,
 * a new palette), so it must be able to start from any state. It owns nothing that needs freeing.
 */
export interface Layer {
  readonly diorama: Diorama;
  /** What the camera should look at. `draw` may change it. */
  readonly subject: Subject;
  /** Takes each event of the game, straight after its tick. */
  onEvent(event: GameEvent): void;
  /** Lists this frame's figures and marks. */
  draw(frame: Readonly<Frame>): void;
}
