import { type Control, CONTROLS, type Seat, SEATS } from '../../shared/bus/input';
import { type Action, seatAction, isCoin } from '../../shared/cabinet/actions';
import type { CabinetButton } from '../../shared/link/messages';
import type { SwitchEdge } from '../core/core';

export interface PanelOutput {
  edge(seat: Seat, control: Control, down: boolean, time: number): void;
  button(button: CabinetButton): void;
  switch(name: SwitchEdge['name'], down: boolean, time: number): void;
}

const OPPOSITE: Readonly<Partial<Record<Control, Control>>> = {
  up: 'down',
  down: 'up',
  left: 'right',
  right: 'left',
};

export function isMoney(action: Action | null | undefined): action is SwitchEdge['name'] {
  return isCoin(action) || action === 'service';
}

/** Turns the switches that are closed into what the cabinet hears. Several may work one action. */
export class Panel {
  private readonly closed = new Map<string, Action>();
  /** The actions that the cabinet has been told are down. */
  private readonly told = new Set<Action>();

  constructor(private readonly output: PanelOutput) {}

  close(code: string, action: Action, time: number): void {
    this.closed.set(code, action);
    this.update(action, time);
  }

  open(code: string, time: number): void {
    const action = this.closed.get(code);
    if (!action) return;
    this.closed.delete(code);
    this.update(action, time);
  }

  private update(action: Action, time: number): void {
    if (isMoney(action)) {
      const down = this.isClosed(action);
      if (!this.tell(action, down)) return;
      this.output.switch(action, down, time);
      if (action === 'service' && down) this.output.button(action);
    } else if (action === 'start1' || action === 'start2' || action === 'test' || action === 'mark') {
      const down = this.isClosed(action);
      if (this.tell(action, down) && down) this.output.button(action);
    } else {
      for (const seat of SEATS) this.updateSeat(seat, time);
    }
  }

  private updateSeat(seat: Seat, time: number): void {
    for (const control of CONTROLS) {
      const opposite = OPPOSITE[control];
      const action = seatAction(seat, control);
      const down = this.isClosed(action) && !(opposite && this.isClosed(seatAction(seat, opposite)));
      if (this.tell(action, down)) this.output.edge(seat, control, down, time);
    }
  }

  private isClosed(action: Action): boolean {
    for (const each of this.closed.values()) if (each === action) return true;
    return false;
  }

  /** Whether this is news. */
  private tell(action: Action, down: boolean): boolean {
    if (this.told.has(action) === down) return false;
    if (down) this.told.add(action);
    else this.told.delete(action);
    return true;
  }
}
