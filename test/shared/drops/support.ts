import { Faults, Source } from '../../../shared/content/source';
import { BASIC_GOODS } from '../../../shared/drops/goods';
import { readDrops } from '../../../shared/drops/read-drops';

export const EXAMPLE = `<CaptainLoot>
  <Javelin chance="50"/>
  <Hound Min="0" Max="6" Chance="50"/>
  <Cash Min="0" Max="100" Chance="100"/>
</CaptainLoot>
<TwoDice>
  <Cash Min="1" Max="6"/>
  <Cash Min="1" Max="6"/>
</TwoDice>
`;

export function dropsOf(xml: string, goods = BASIC_GOODS) {
  return readDrops(new Source('drops.xml', 'drops', xml), goods);
}

export function problemsOf(read: () => unknown): readonly string[] {
  try {
    read();
    return [];
  } catch (error) {
    if (error instanceof Faults) return error.problems;
    throw error;
  }
}

/** `T0` names `T1`, and so on to a last table that holds `end`. */
export function chain(length: number, end = '<Cash/>') {
  const links = Array.from({ length }, (_, at) => `<T${at}><T${at + 1}/></T${at}>`);
  return `${links.join('\n')}<T${length}>${end}</T${length}>`;
}
