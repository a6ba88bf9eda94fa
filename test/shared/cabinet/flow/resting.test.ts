import { seconds } from '../../../../shared/cabinet/flow/phase';
import { STANDARD_SETTINGS } from '../../../../shared/cabinet/options';
import { Flow } from '../../../support/flow';

const settings = { ...STANDARD_SETTINGS, quiet: true, fault: false };

function resting(credits = 0) {
  const flow = new Flow({ settings }, { credits }).ticks(seconds(21));
  expect(flow.cabinet.phase).toMatchObject({ screen: 'attract', mood: 'silent', still: true });
  return flow;
}

test.each([
  ['the stick', (flow: Flow) => flow.tap(1, 'up')],
  ['a coin', (flow: Flow) => flow.coin()],
  [
    'the morning',
    (flow: Flow) => flow.cabinet.receive({ type: 'settings', settings: { ...settings, quiet: false } }),
  ],
])('in quiet hours an idle cabinet rests, and %s wakes it', (_, wake) => {
  const flow = resting();
  wake(flow);
  expect(flow.ticks(5).cabinet.phase.mood).toBe('title');
});

test('Start on a resting cabinet with a credit begins a game', () => {
  expect(resting(1).start().screen).toBe('select');
});
