import { type Colours, mix, type Rgb } from './colours';
import { inksOf } from './inks';

/** The colour of each side of a raid: allies, Persians, Thracians and brigands. They differ in brightness too. */
export function sideDyes(colours: Colours): readonly Rgb[] {
  const { player1, player2, paper, stone, ink } = colours;
  return [player1, player2, mix(inksOf(colours).stamina, paper, 0.15), mix(stone, ink, 0.4)];
}
