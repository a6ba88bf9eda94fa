import { STANDARD_SETTINGS } from '../../../../shared/cabinet/options';
import { Flow } from '../../../support/flow';
import { fidgetMatch } from '../../../support/recordings';

const press = (flow: Flow) => {
  flow.cabinet.receive({ type: 'button', button: 'mark' });
  return flow.cabinet.phase.take?.marked;
};
const stars = (flow: Flow) => flow.sent.filter(({ type }) => type === 'star');

test.each([
  ['a Battle', () => new Flow({ mode: 'battle' }).ticks(250)],
  ['a trial', () => new Flow({ mode: 'trial' })],
  ['a raid', () => new Flow({ mode: 'raid' })],
  [
    'a takeover',
    () => new Flow({ replay: { name: 'a', recording: fidgetMatch(1, 600) } }).start().ticks(190),
  ],
])('in %s a press marks the moment, and a second straight after stars the game', (_, begin) => {
  const flow = begin();
  expect([press(flow), press(flow.ticks(60)), stars(flow)]).toEqual(['moment', 'moment', []]);
  expect([press(flow.ticks(20)), stars(flow)]).toEqual(['star', [{ type: 'star', take: 1 }]]);
  expect(flow.ticks(60).cabinet.phase.take?.marked).toBeNull();
  expect(flow.takes[0].entries.filter(({ type }) => type === 'mark')).toHaveLength(3);
});

test('one press stars a run on its result screen', () => {
  const flow = new Flow({ settings: { ...STANDARD_SETTINGS, quiet: false, fault: false, creditMinutes: 1 } });
  flow.coin().start().tap(0, 'right', 'button1').waitOut();
  press(flow);
  expect([flow.screen, stars(flow)]).toEqual(['result', [{ type: 'star', take: 1 }]]);
});
