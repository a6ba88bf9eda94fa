import type { VNode } from 'preact';
import type { SeatKeys } from '../../../shared/link/messages';
import { cooldownOf, type Fight } from '../../../shared/tactics/fight';
import type { Gesture } from '../../../shared/tactics/gesture';
import { Steady } from '../steady';

/** Draws one of the player's controls. */
export type KeyOf = (name: keyof SeatKeys) => VNode;

interface Props {
  readonly fight: Fight;
  readonly gesture: Gesture;
  /** Left out when nobody is playing. */
  readonly keyOf?: KeyOf;
  /** Whether a held stick runs. */
  readonly runs?: boolean;
}

function Controls({ fight, gesture, keyOf, runs }: Required<Props>): VNode {
  const { length } = fight.actors[fight.player].skills;
  if (gesture.mode === 'aim' && length > 1)
    return (
      <div class="controls lit">
        <p>{keyOf('stick')} Aim</p>
        <p>{keyOf('button1')} Let go to use</p>
        <p>Centre the stick to cancel</p>
      </div>
    );
  return (
    <div class="controls">
      <p>{keyOf('stick')} Go, hit</p>
      {runs && <p>{keyOf('stick')} Hold: run</p>}
      {length > 1 && <p class="call">{keyOf('button1')} Hold to aim</p>}
      {length > 2 && <p>{keyOf('button1')} Tap to change</p>}
      <p>{keyOf('button2')} Tap to wait</p>
      <p>{keyOf('button2')} Hold: preview</p>
    </div>
  );
}

function Kit({ fight, gesture, keyOf, runs = false }: Props): VNode {
  const player = fight.actors[fight.player];
  const { skills } = player;
  return (
    <aside class="side-panel kit">
      {skills.map((skill, slot) => {
        const wait = cooldownOf(fight, player, slot);
        const picked = slot === gesture.pick;
        return (
          <div
            class={`skill ${picked ? 'picked' : ''} ${wait > 0 ? 'cooling' : ''} ${picked && gesture.mode === 'aim' ? 'aimed' : ''}`}
            key={skill.id}
          >
            <b>{skill.name}</b>
            {(picked || skills.length < 4) && <p>{skill.hint}</p>}
            {skill.cooldown > 0 && (
              <div class="cooldown">
                <span>{wait > 0 ? `Ready in ${wait}` : 'Ready'}</span>
                {Array.from({ length: skill.cooldown }, (_, index) => (
                  <i class={index < skill.cooldown - wait ? 'full' : ''} />
                ))}
              </div>
            )}
          </div>
        );
      })}
      {keyOf && <Controls fight={fight} gesture={gesture} keyOf={keyOf} runs={runs} />}
    </aside>
  );
}

/** The player's weapon and skills, each with its cooldown, and how to use them. */
export function KitPanel(props: Props): VNode {
  const { fight, gesture, keyOf } = props;
  const player = fight.actors[fight.player];
  const waits = player.skills.map((_, slot) => cooldownOf(fight, player, slot));
  return (
    <Steady on={[!keyOf, gesture.mode, gesture.pick, ...player.skills, ...waits]}>
      {() => <Kit {...props} />}
    </Steady>
  );
}
