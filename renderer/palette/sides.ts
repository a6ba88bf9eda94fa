import { type Colours, mix, type Rgb } from './colours';

/** The colour of each side of a raid: allies, Persians, Thracians and brigands. Only the allies are red. */
export function sideDyes({ player1, player2, foliage, bronze, paper, stone, ink }: Colours): readonly Rgb[] {
  return [player1, player2, mix(mix(foliage, bronze, 0.5), paper, 0.35), mix(stone, ink, 0.45)];
}
