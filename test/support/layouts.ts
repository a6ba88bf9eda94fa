import fc from 'fast-check';
import type { Layout } from '../../shared/trials/setup';
import { content } from './content';

const skills = Object.values(content.tactics.skills);

/** Any small board, with any cast and any kit. */
export function anyLayout(width: number, height: number): fc.Arbitrary<Layout> {
  const cells = width * height;
  return fc
    .record({
      marks: fc.array(fc.constantFrom(...'.'.repeat(44), ...'##~~lpsbkcwwwhLP'), {
        minLength: cells,
        maxLength: cells,
      }),
      hero: fc.nat(cells - 1),
      weapon: fc.constantFrom('sword', 'spear', 'axe', 'club', 'sling'),
      skills: fc.shuffledSubarray(['javelin', ...skills.flatMap(({ id, ability }) => (ability ? id : []))], {
        maxLength: 3,
      }),
      armour: fc.nat(6),
      facing: fc.constantFrom(0, 1, 2, 3),
    })
    .map(({ marks, hero, ...kit }) => {
      const map = marks
        .with((hero + 7) % cells, 'l')
        .with(hero, '@')
        .join('');
      return { ...kit, rows: map.match(new RegExp(`.{${width}}`, 'g'))! };
    });
}
