/**
 * After a key event, Chromium holds back other tasks until it has drawn a frame. Main's answer to the key is one
 * of them, so every press would show a frame late.
 */
export const DEFERRAL_AFTER_INPUT = 'DeferRendererTasksAfterInput';
