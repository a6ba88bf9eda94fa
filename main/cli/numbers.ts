import { InvalidArgumentError } from 'commander';

/** A parser for an option that takes a whole number. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\s*\d+\s*$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export const seedNumber = wholeNumber(0, 0xffff_ffff);

/** A parser for a time such as 75, 75.5s or 1:15. */
export function seconds(text: string): number {
  const time = /^(?:(\d{1,4}):(?=[0-5]\d\b))?(\d{1,6}(?:\.\d+)?) ?s?$/i.exec(text.trim());
  if (time) return Number(time[1] ?? 0) * 60 + Number(time[2]);
  throw new InvalidArgumentError('It must be seconds, such as 75.5, or minutes and seconds, such as 1:15.');
}
