import { NOBODY, xOf, yOf } from '../../../shared/board/board';
import { EAST, WEST } from '../../../shared/board/direction';
import type { Night } from '../../../shared/raid/night';
import type { Actor } from '../../../shared/tactics/fight';
import type { Frame } from '../layer';
import type { Pose } from '../parts/figures';
import { angleOf } from '../parts/maths';
import { GLOW } from '../parts/shaders';

/** A hound's dark coat would be lost in the night. */
const SHEEN = 6;
/** Its side's colour is dimmed by as much, so that it stays true. */
const GAIN = 1 + GLOW * SHEEN;
const dye: [number, number, number] = [0.5, 0.5, 0.5];

/** While the hero is pinned he lies kicking and the hound stands over him, both side on to the camera. */
export function poseForHounds(
  { mauler, fight }: Night,
  actor: Actor,
  pose: Pose,
  frame: Readonly<Frame>,
): void {
  if (actor.unit.look === 'hound') {
    for (let i = 0; i < 3; i++) dye[i] = pose.tint[i] / GAIN;
    pose.tint = dye;
    pose.glow += SHEEN;
  }
  if (mauler === NOBODY || (actor.id !== mauler && actor.id !== fight.player)) return;
  const { cell } = fight.actors[fight.player];
  const side = fight.actors[mauler].facing === EAST ? -1 : 1;
  const shake = Math.sin(frame.tick / 2.5);
  pose.x = xOf(fight.board, cell) + 0.5;
  pose.z = yOf(fight.board, cell) + 0.6;
  pose.roll = 0;
  pose.scale *= 1.25;
  if (actor.id === mauler) {
    pose.x += 0.5 * side;
    pose.y = 0.28;
    pose.yaw = angleOf(side > 0 ? WEST : EAST) + 0.22 * shake;
    pose.lean = 0.3;
    pose.roll = -0.45 * side;
  } else {
    pose.x += 0.2 * side;
    pose.y = 0.08;
    pose.yaw = angleOf(side > 0 ? EAST : WEST);
    pose.lean = pose.thrust - 1.05;
    pose.stride = 0.7 * shake;
  }
}
