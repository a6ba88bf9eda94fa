/** The package has no types. This is the part that the game uses. */
declare module 'gamepad.js' {
  interface Changes {
    axis: { axis: number; value: number };
    button: { button: number; value: number };
  }

  export class GamepadHandler {
    constructor(
      index: number,
      gamepad: Gamepad,
      options: Partial<Record<keyof Changes, { deadZone: number }>>,
    );
    readonly axes: readonly number[];
    readonly buttons: readonly number[];
    update(gamepad: Gamepad): void;
    on<Kind extends keyof Changes>(kind: Kind, listener: (event: { detail: Changes[Kind] }) => void): void;
  }
}
