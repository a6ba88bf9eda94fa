/** Takes a switch's change and the time at which it happened, on the page's clock. */
export type RawListener = (code: string, down: boolean, time: number) => void;
