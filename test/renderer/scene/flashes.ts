// The flash rule of WCAG 2.3.1, on frames cut into blocks of about half a degree of a player's view.

export const COLUMNS = 64;
export const ROWS = 36;
/** A flash is a pair of opposite changes, and three a second are allowed. */
const CHANGES_ALLOWED = 6;

/** A frame: red, green and blue in linear light for each block. */
export type Blocks = number[];

interface Measure {
  of(red: number, green: number, blue: number): number;
  /** The least change that counts. */
  step: number;
}

export const BRIGHTNESS: Measure = {
  of: (red, green, blue) => 0.2126 * red + 0.7152 * green + 0.0722 * blue,
  step: 0.1,
};
export const SATURATED_RED: Measure = {
  of: (red, green, blue) => (red >= 0.8 * (red + green + blue) ? (red - green - blue) * 320 : 0),
  step: 20,
};

/** The frames on which a series turns round by at least `step`. */
function changesIn(series: number[], step: number): number[] {
  const changes: number[] = [];
  let [low, high, way] = [series[0], series[0], 0];
  series.forEach((value, frame) => {
    [low, high] = [Math.min(low, value), Math.max(high, value)];
    const turned = way <= 0 && value - low >= step ? 1 : way >= 0 && high - value >= step ? -1 : 0;
    if (turned === 0) return;
    changes.push(frame);
    [low, high, way] = [value, value, turned];
  });
  return changes;
}

/** The largest share of any ninth of the screen that flashes too often within one second. The limit is a quarter. */
export function worstFlashing(frames: Blocks[], perSecond: number, measure: Measure): number {
  const changes = Array.from({ length: COLUMNS * ROWS }, (_, block) =>
    changesIn(
      frames.map((frame) => measure.of(frame[block * 3], frame[block * 3 + 1], frame[block * 3 + 2])),
      measure.step,
    ),
  );
  const [across, down] = [Math.floor(COLUMNS / 3), ROWS / 3];
  let worst = 0;
  for (let start = 0; start + perSecond <= frames.length; start += 2) {
    const flashing = changes.flatMap((times, block) =>
      times.filter((frame) => frame >= start && frame < start + perSecond).length > CHANGES_ALLOWED
        ? [[block % COLUMNS, Math.floor(block / COLUMNS)]]
        : [],
    );
    for (let left = 0; left + across <= COLUMNS; left++) {
      const band = flashing.filter(([x]) => x >= left && x < left + across);
      for (let top = 0; top + down <= ROWS; top++)
        worst = Math.max(worst, band.filter(([, y]) => y >= top && y < top + down).length / (across * down));
    }
  }
  return worst;
}
