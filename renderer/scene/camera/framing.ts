import { clamp } from '../parts/maths';
import { Rig } from './rig';

/** The shares of the screen's height that the HUD takes. */
export const HUD_TOP = 0.13;
export const HUD_BOTTOM = 0.06;

const LENS = 0.17;
/** Low enough to see faces and shields, high enough that nobody hides the man behind. */
const LOWEST_PITCH = 0.88;
const HIGHEST_PITCH = 1.06;
/** Room for the heads in the farthest row. */
const HEADROOM = 0.6;
/** Room for the camera's lean. */
const MARGIN = 0.2;

/** The closest view from the south that holds `width` by `depth` cells, centred on the origin, clear of the HUD. */
export function framing(
  width: number,
  depth: number,
  aspect: number,
  overscan: number,
  floor: number = 0,
  steep = false,
): Rig {
  const safe = 1 - 2 * overscan;
  const top = safe * (1 - 2 * HUD_TOP);
  const bottom = -safe * (1 - 2 * (HUD_BOTTOM + floor));
  const rig = new Rig();
  rig.x = rig.y = rig.z = rig.yaw = 0;
  rig.lens = LENS;
  // A squarer screen has height to spare, and spends it on a steeper view.
  const spare = ((top - bottom) / (2 * safe * aspect)) * ((width + 2) / depth);
  rig.pitch = steep
    ? HIGHEST_PITCH
    : clamp(Math.asin(Math.min(1, spare * 0.96)), LOWEST_PITCH, HIGHEST_PITCH);
  const [sin, cos] = [Math.sin(rig.pitch), Math.cos(rig.pitch)];
  const half = depth / 2;
  let [tooNear, farEnough] = [half, 4 * (width + depth) * Math.max(1, 1 / aspect) + 40];
  for (let step = 0; step < 30; step++) {
    const distance = (tooNear + farEnough) / 2;
    const nearScale = 1 / ((distance - half * cos) * LENS);
    const farScale = 1 / ((distance + half * cos - HEADROOM * sin) * LENS);
    const low = -half * sin * nearScale;
    const high = (half * sin + HEADROOM * cos) * farScale;
    if (high - low > top - bottom || (width / 2 + MARGIN) * nearScale > safe * aspect) {
      tooNear = distance;
    } else {
      farEnough = distance;
      rig.shift = (top + bottom - high - low) / 2;
    }
  }
  rig.reach = farEnough * LENS;
  return rig;
}
