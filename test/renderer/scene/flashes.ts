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

interface Change {
  frame: number;
  /** 1 for brighter, -1 for darker. */
  way: number;
}

/** Where a series turns round by at least `step`. */
function changesIn(series: number[], step: number): Change[] {
  const changes: Change[] = [];
  let [low, high, way] = [series[0], series[0], 0];
  series.forEach((value, frame) => {
    [low, high] = [Math.min(low, value), Math.max(high, value)];
    const turned = way <= 0 && value - low >= step ? 1 : way >= 0 && high - value >= step ? -1 : 0;
    if (turned === 0) return;
    changes.push({ frame, way: turned });
    [low, high, way] = [value, value, turned];
  });
  return changes;
}

/** The largest share of any ninth of the screen that these blocks cover. */
function densest(blocks: number[]): number {
  const [across, down] = [Math.floor(COLUMNS / 3), ROWS / 3];
  let most = 0;
  for (let left = 0; left + across <= COLUMNS; left++) {
    const band = blocks.filter((block) => block % COLUMNS >= left && block % COLUMNS < left + across);
    for (let top = 0; top + down <= ROWS; top++)
      most = Math.max(
        most,
        band.filter((block) => block >= top * COLUMNS && block < (top + down) * COLUMNS).length,
      );
  }
  return most / (across * down);
}

/**
 * The worst share of a ninth of the screen that flashes too often; the limit is a quarter. `together` counts
 * blocks that change the same way within two frames, since the rule is about concurrent flashes. `atAll` is
 * stricter, and also counts the unsynchronised flicker of detail that passes close to the camera.
 */
export function worstFlashing(frames: Blocks[], perSecond: number, measure: Measure) {
  const changes = Array.from({ length: COLUMNS * ROWS }, (_, block) =>
    changesIn(
      frames.map((frame) => measure.of(frame[block * 3], frame[block * 3 + 1], frame[block * 3 + 2])),
      measure.step,
    ),
  );
  const worst = { together: 0, atAll: 0 };
  for (let now = perSecond - 1; now < frames.length; now++) {
    const lately = (block: number, span: number) =>
      changes[block].filter(({ frame }) => frame <= now && frame > now - span);
    const flashing = [...changes.keys()].filter((block) => lately(block, perSecond).length > CHANGES_ALLOWED);
    worst.atAll = Math.max(worst.atAll, densest(flashing));
    for (const way of [1, -1]) {
      const inStep = flashing.filter((block) => lately(block, 2).some((change) => change.way === way));
      worst.together = Math.max(worst.together, densest(inStep));
    }
  }
  return worst;
}
