import { findName, quoted, unknownName } from '../content/names';
import { readChance, readCount } from './numbers';
import type { Element } from './xml';

export type Fault = (cause: string) => void;

const IN_TABLE = ['Min', 'Max', 'Chance'] as const;
const IN_POOL = ['Min', 'Max', 'Weight'] as const;

export function readAttributes<Name extends string>(
  element: Element,
  known: readonly Name[],
  fault: Fault,
): Partial<Record<Name, string>> {
  const values: Partial<Record<Name, string>> = {};
  for (const [key, value] of element.attributes) {
    const name = findName(key, known);
    if (name === undefined) fault(unknownName('attribute', key, known));
    else if (name in values) fault(`${name} is given twice`);
    else values[name] = value;
  }
  return values;
}

export interface Amounts {
  readonly min: number;
  readonly max: number;
  readonly chance: readonly [number, number];
  readonly weight: number;
}

const ALWAYS = [1, 1] as const;

/** An entry's numbers. One that is faulty takes a harmless value, so that reading can go on. */
export function readAmounts(element: Element, inPool: boolean, fault: Fault): Amounts {
  const misplaced = inPool ? 'Chance' : 'Weight';
  const given = readAttributes(element, [...(inPool ? IN_POOL : IN_TABLE), misplaced], fault);
  if (given[misplaced] !== undefined)
    fault(
      inPool ? 'a pool picks by Weight, not by Chance' : 'Weight is only for entries of a <Pool Name="...">',
    );

  let sound = true;
  function read<Value>(
    name: keyof typeof given,
    reader: (text: string) => Value | string,
    usual: Value,
  ): Value {
    const text = given[name];
    const value = text === undefined ? usual : reader(text);
    if (typeof value !== 'string') return value;
    fault(`${name} ${quoted(text ?? '')} ${value}`);
    sound = false;
    return usual;
  }

  const min = read('Min', readCount, 1);
  const max = read('Max', readCount, Math.max(min, 1));
  if (min > max && sound)
    fault(`Min ${min}${given.Min === undefined ? ' (the default)' : ''} is above Max ${max}`);
  return {
    min,
    max,
    chance: read<Amounts['chance']>('Chance', readChance, ALWAYS),
    weight: read('Weight', readCount, 1),
  };
}
