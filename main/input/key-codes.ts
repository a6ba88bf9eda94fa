const keys = (letters: string): string[] => [...letters].map((letter) => `Key${letter}`);
const digits = (prefix: string, figures: string): string[] => [...figures].map((figure) => prefix + figure);

/** Runs of consecutive key numbers from Linux's input-event-codes.h, each under its first number. */
// prettier-ignore
const RUNS: Readonly<Record<number, readonly string[]>> = {
  1: ['Escape', ...digits('Digit', '1234567890'), 'Minus', 'Equal', 'Backspace', 'Tab'],
  16: [...keys('QWERTYUIOP'), 'BracketLeft', 'BracketRight', 'Enter', 'ControlLeft'],
  30: [...keys('ASDFGHJKL'), 'Semicolon', 'Quote', 'Backquote', 'ShiftLeft', 'Backslash'],
  44: [...keys('ZXCVBNM'), 'Comma', 'Period', 'Slash', 'ShiftRight', 'NumpadMultiply', 'AltLeft', 'Space'],
  59: [...digits('F', '123456789'), 'F10'],
  71: [...digits('Numpad', '789'), 'NumpadSubtract', ...digits('Numpad', '456'), 'NumpadAdd', ...digits('Numpad', '1230')],
  87: ['F11', 'F12'],
  96: ['NumpadEnter', 'ControlRight', 'NumpadDivide'],
  100: ['AltRight'],
  102: ['Home', 'ArrowUp', 'PageUp', 'ArrowLeft', 'ArrowRight', 'End', 'ArrowDown', 'PageDown', 'Insert', 'Delete'],
};

/** The code that a page gives each of Linux's keys. */
export const LINUX_KEYS: ReadonlyMap<number, string> = new Map(
  Object.entries(RUNS).flatMap(([first, codes]) => codes.map((code, index) => [Number(first) + index, code])),
);
