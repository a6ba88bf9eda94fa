import { type Control, edge, type Seat } from '../../shared/bus/input';
import type { Source } from '../../shared/bus/source';
import type { Content } from '../../shared/content/content';
import { TICKS_PER_SECOND } from '../../shared/game/game';
import type { GameEvent } from '../../shared/modes/games';
import { record } from '../../shared/recording/record';
import type { Billing, Header, Recording } from '../../shared/recording/recording';
import { storyOf } from '../../shared/recording/story';

/** In seconds from the start of the lesson. */
export interface Press {
  readonly control: Control;
  readonly from: number;
  readonly to: number;
}

export interface Lesson {
  /** The file's name, which starts with `lesson`. Attract shows lessons in the order of their names. */
  readonly name: string;
  /** MARCH and FORM in capitals are drawn as the buttons. */
  readonly caption: string;
  readonly seconds: number;
  readonly focus?: Billing['focus'];
  stage(content: Content): Pick<Header, 'setup' | 'start'>;
  /** Player 1's are shown on screen. */
  readonly presses: readonly [readonly Press[], readonly Press[]];
  /** Whether the thing that the caption promises happened. */
  proves(events: readonly GameEvent[]): boolean;
}

/** Long enough to be seen, and too short for a held stick to repeat. */
const TAP_SECONDS = 0.18;

export function hold(control: Control, from: number, to: number): Press {
  return { control, from, to };
}

export function tap(control: Control, at: number): Press {
  return hold(control, at, at + TAP_SECONDS);
}

function scripted(seat: Seat, presses: readonly Press[], firstTick: number): Source {
  const tickAt = (seconds: number): number => firstTick + Math.round(seconds * TICKS_PER_SECOND);
  return {
    poll({ tick }, inputs) {
      for (const { control, to } of presses) if (tickAt(to) === tick) inputs.push(edge(seat, control, false));
      for (const { control, from } of presses)
        if (tickAt(from) === tick) inputs.push(edge(seat, control, true));
    },
  };
}

export function recordLesson(lesson: Lesson, content: Content): Recording {
  const { caption, focus, presses, seconds } = lesson;
  const stage = lesson.stage(content);
  const firstTick = stage.start?.tick ?? 0;
  const recording = record(
    { players: [{ kind: 'script' }, { kind: presses[1].length > 0 ? 'script' : 'nobody' }], ...stage },
    [scripted(0, presses[0], firstTick), scripted(1, presses[1], firstTick)],
    firstTick + Math.round(seconds * TICKS_PER_SECOND),
  );
  return { ...recording, billing: { kind: 'lesson', caption, focus } };
}

export function eventsOf(recording: Recording): GameEvent[] {
  const all: GameEvent[] = [];
  storyOf(recording, (_, events) => all.push(...events));
  return all;
}
