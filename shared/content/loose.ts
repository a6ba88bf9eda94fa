/** A name as it is compared: `Tap ticks`, `tap_ticks` and `tapTicks` are all `tapticks`. */
export function loose(name: string): string {
  return name.toLowerCase().replace(/[\s_-]+/g, '');
}
