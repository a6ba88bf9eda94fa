import { MODE_NAMES, MODES } from '../../game/game';
import type { ServiceMenu } from './menu';
import { askingRow, choiceRow, confirm } from './rows';
import type { MenuPage, Row } from './sheet';

export function scoresPage(menu: ServiceMenu): MenuPage {
  const names = MODES.map((mode) => MODE_NAMES[mode]);
  let index = 0;
  return () => {
    const mode = MODES[index];
    const table = menu.cabinet.scores[mode];
    const entries = table.map((score, rank): Row => {
      const question = `Strike out ${score.initials}, with ${score.points} points, from the ${names[index]} table?`;
      return {
        label: `${rank + 1}. ${score.initials}`,
        value: `${score.wins} won, ${score.points} points`,
        help: 'Choose an entry to strike it out.',
        choose: () => confirm(menu, 'Strike out', question, () => menu.ask({ job: 'strike', mode, score })),
      };
    });
    const clear = askingRow(menu, 'Clear this table', `Every ${names[index]} score is removed.`, () =>
      menu.ask({ job: 'clear-scores', mode }),
    );
    return {
      title: 'High scores',
      rows: [
        choiceRow('Table', names, index, (picked) => (index = picked)),
        ...entries,
        ...(table.length > 0 ? [clear] : []),
      ],
      help: table.length > 0 ? undefined : 'This table is empty.',
    };
  };
}
