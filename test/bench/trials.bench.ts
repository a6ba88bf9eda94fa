import { trialSetup } from '../../shared/content/content';
import { WAIT } from '../../shared/tactics/command';
import { forecast } from '../../shared/tactics/forecast';
import { solve } from '../../shared/trials/solver';
import { Trial } from '../../shared/trials/trial';
import { content } from '../support/content';
import { figure, type Row } from './rows';
import { cpuMilliseconds, race } from './timing';

export default function trials(): Row[] {
  const { tactics, trialRules } = content;
  let positions = 0;
  const solving = cpuMilliseconds(() => {
    for (const trial of content.trials)
      for (const abilities of trial.skills.length > 0 ? [true, false] : [true])
        positions += solve(tactics, trialRules, trial, abilities).positions;
  });
  const game = Trial.openAt(trialSetup(content, 0, 1), content.trials.length - 1);
  const none: never[] = [];
  const [idle, previewing] = race(
    () => game.step(none),
    () => forecast(game.fight, WAIT),
  );
  return [
    {
      what: `solving ${content.trials.length} trials, with and without abilities`,
      measured: figure(solving / 1000, 's'),
      target: '30 s',
      met: solving < 30_000,
    },
    { what: 'a position of that search', measured: figure((solving * 1000) / positions, 'µs') },
    { what: 'a preview in the last trial', measured: figure(previewing / 1000, 'µs') },
    { what: 'an idle tick', measured: figure(idle, 'ns') },
  ];
}
