import { EventEmitter } from 'node:events';
import {
  type Action,
  ACTIONS,
  isCoin,
  type Mapping,
  NO_MAPPING,
  type SwitchHealth,
  type SwitchSeen,
} from '../../shared/cabinet/actions';
import type { ProfileName } from '../core/options';
import { Debouncer } from './debounce';
import { isMoney, Panel, type PanelOutput } from './panel';
import { bindingsOf, onOtherPad } from './profiles';

/** A leaf or micro switch settles within this. A desk's keyboard has settled its own. */
const BOUNCE_MS = 5;
export const STUCK_MS = 30_000;
/** Counted in presses, not days, so that a quiet week or a wrong clock accuses no switch. */
export const UNUSED_PRESSES = 2000;
/** More than any panel can hold down. */
const MAX_HELD = 256;

const PLAYERS_ACTIONS = ACTIONS.filter((action) => /^(p\d|start)/.test(action));

interface Hold {
  readonly since: number;
  /** Fixed at the press, so that a remapping in between cannot leave an action down. */
  readonly action: Action | null;
  readonly timer: NodeJS.Timeout | undefined;
  stuck: boolean;
}

interface ManagerEvents {
  seen: [SwitchSeen];
  stuck: [code: string, action: Action];
  /** What `health` gives has changed. */
  health: [];
}

/** Decides, once for every device, what a switch means. Times are on main's clock. */
export class InputManager {
  readonly events = new EventEmitter<ManagerEvents>();
  bindings: ReadonlyMap<string, Action>;
  mapping = NO_MAPPING;
  /** While set, it is given the next press in place of the game. */
  capture: ((code: string) => void) | null = null;
  private readonly panel: Panel;
  private readonly debouncer: Debouncer;
  private readonly holds = new Map<string, Hold>();
  private readonly pressedAs = new Map<string, Action>();
  private readonly lastPress = new Map<Action, number>();
  private inverted: Partial<Record<Action, boolean>> = {};
  private presses = 0;

  constructor(
    private readonly profile: ProfileName,
    output: PanelOutput,
  ) {
    this.bindings = bindingsOf(profile, NO_MAPPING);
    this.panel = new Panel(output);
    this.debouncer = new Debouncer(profile === 'desk' ? 0 : BOUNCE_MS, (code, down, time) => {
      const action = this.pressedAs.get(code);
      if (down && action) this.panel.close(code, action, time);
      else this.panel.open(code, time);
    });
  }

  setMapping(mapping: Mapping): void {
    this.mapping = mapping;
    this.bindings = bindingsOf(this.profile, mapping);
  }

  /** A switch that rests closed is pressed by opening it. A desk's keys are never wired so. */
  setInverted(inverted: Partial<Record<Action, boolean>>): void {
    if (this.profile === 'desk') return;
    const flips = (action?: Action | null): boolean =>
      !!action && !inverted[action] !== !this.inverted[action];
    this.releaseAll(performance.now(), (code) => flips(this.holds.get(code)?.action));
    this.inverted = inverted;
  }

  takesMoney(code: string): boolean {
    return isMoney(this.bindings.get(this.named(code)));
  }

  /** Takes a switch's change. A repeat of its present state is no change. */
  edge(code: string, closed: boolean, time: number): void {
    const action = this.bindings.get(this.named(code));
    const down = action && this.inverted[action] ? !closed : closed;
    const hold = this.holds.get(code);
    if (hold && !down) this.release(code, hold, time);
    else if (!hold && down && this.holds.size < MAX_HELD) this.press(code, time);
  }

  /** Opens the chosen switches, whose releases will never be heard. */
  releaseAll(time: number, chosen: (code: string) => boolean): void {
    for (const [code, hold] of this.holds)
      if (chosen(code)) this.release(code, hold, Math.max(time, hold.since));
  }

  health(): SwitchHealth {
    return {
      stuck: [...this.holds].flatMap(([code, { stuck, action }]) =>
        stuck && action ? [{ code: this.named(code), action }] : [],
      ),
      unused: PLAYERS_ACTIONS.filter((action) => this.isUnused(action)),
    };
  }

  private isUnused(action: Action): boolean {
    return this.presses - (this.lastPress.get(action) ?? 0) >= UNUSED_PRESSES;
  }

  private named(code: string): string {
    return this.mapping.swapPads ? onOtherPad(code) : code;
  }

  private press(code: string, time: number): void {
    const { capture } = this;
    const name = this.named(code);
    const action = capture ? null : (this.bindings.get(name) ?? null);
    const timer = action ? setTimeout(() => this.stick(code, hold, action), STUCK_MS).unref() : undefined;
    const hold: Hold = { since: time, action, timer, stuck: false };
    this.holds.set(code, hold);
    if (action) {
      const wasUnused = this.isUnused(action);
      this.lastPress.set(action, ++this.presses);
      if (wasUnused) this.events.emit('health');
      this.pressedAs.set(code, action);
      // A coin switch's bounce is part of its pulse, which the till measures for itself.
      if (isCoin(action)) this.panel.close(code, action, time);
      else this.debouncer.edge(code, true, time);
    }
    this.events.emit('seen', { code: name, action, down: true, width: null });
    capture?.(name);
  }

  private release(code: string, { action, since, timer, stuck }: Hold, time: number): void {
    clearTimeout(timer);
    this.holds.delete(code);
    if (isCoin(action)) this.panel.open(code, time);
    else if (action) this.debouncer.edge(code, false, time);
    this.events.emit('seen', { code: this.named(code), action, down: false, width: time - since });
    if (stuck) this.events.emit('health');
  }

  /** The game goes on as if the switch were open, and hears it again once it has really opened. */
  private stick(code: string, hold: Hold, action: Action): void {
    hold.stuck = true;
    // The till must see the true length of a jam.
    if (!isCoin(action)) this.debouncer.edge(code, false, performance.now());
    this.events.emit('stuck', this.named(code), action);
    this.events.emit('health');
  }
}
