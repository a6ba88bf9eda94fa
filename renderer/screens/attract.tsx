import type { VNode } from 'preact';
import type { Attract } from '../../shared/cabinet/flow/attract';
import type { Cabinet } from '../../shared/cabinet/flow/cabinet';
import { Title } from './title';

export function AttractScreen({ cabinet }: { readonly cabinet: Cabinet; readonly attract: Attract }): VNode {
  return <Title cabinet={cabinet} />;
}
