/** An open serial port. */
export interface Line {
  readonly open: boolean;
  write(bytes: Uint8Array): void;
  onData(listener: (bytes: Uint8Array) => void): void;
  /** Raises or drops RTS, for a mech with an inhibit wire. */
  signal(accept: boolean): void;
}

/** What a mech's driver needs from the cabinet. Money is in hundredths. */
export interface MechHost {
  /** Turns true when the driver should shut the mech and return. */
  readonly stopping: boolean;
  accepting(): boolean;
  /** The money in one unit of a DG600F, or in a token. */
  unit(): number;
  /** ccTalk's event counter as last read. It is stored with the coins, so it outlasts a restart. */
  counter: number | null;
  coin(money: number): void;
  jam(): void;
  /** Null when the mech is answering. */
  trouble(text: string | null): void;
  /** Something that happened once, and that the operator should see. */
  note(text: string): void;
  log(text: string): void;
}

export interface Driver {
  readonly baudRate: number;
  readonly parity: 'none' | 'even';
  /** Returns when the line closes or the host stops. */
  run(line: Line, host: MechHost): Promise<void>;
}
