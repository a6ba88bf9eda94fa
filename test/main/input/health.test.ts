import { STUCK_MS } from '../../../main/input/manager';
import { Operator, TEST } from '../../shared/cabinet/service/operator';

// The menu must not be offered the drives and ports of the machine that runs the tests.
jest.mock('../../../main/office/plugged-in', () => ({ drives: async () => [], serialPorts: async () => [] }));

test("the service menu's Health names a switch for as long as it is stuck", async () => {
  const operator = await Operator.at();
  jest.useFakeTimers({ doNotFake: ['queueMicrotask', 'performance'] });
  operator.key('ArrowLeft', true);
  jest.advanceTimersByTime(STUCK_MS);
  jest.useRealTimers();

  await operator.press(TEST);
  await operator.choose('Health');
  await operator.moveTo('Switches');
  expect(operator.figures).toContain('"P2 left","Stuck (ArrowLeft)"');
  operator.key('ArrowLeft', false);
  await operator.settled();
  expect(operator.figures).toContain('No switch is stuck');
});
