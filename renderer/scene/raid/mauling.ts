import { NOBODY } from '../../../shared/board/board';
import { DX, DY } from '../../../shared/board/direction';
import type { Night } from '../../../shared/raid/night';
import type { Actor } from '../../../shared/tactics/fight';
import type { Frame } from '../layer';
import type { Pose } from '../parts/figures';

/** While the hero is pinned he is thrown back and kicks, and the hound is on him, shaking its head. */
export function poseMauling(
  { mauler, fight }: Night,
  actor: Actor,
  pose: Pose,
  frame: Readonly<Frame>,
): void {
  if (mauler === NOBODY) return;
  const shake = Math.sin(frame.tick / 2.5);
  if (actor.id === fight.player) {
    pose.lean -= 0.95;
    pose.stride = 0.7 * shake;
  } else if (actor.id === mauler) {
    pose.x += DX[actor.facing] * 0.5;
    pose.z += DY[actor.facing] * 0.5;
    pose.y += 0.22;
    pose.lean += 0.2;
    pose.yaw += 0.22 * shake;
  }
}
