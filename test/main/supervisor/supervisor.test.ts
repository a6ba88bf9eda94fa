import { HANG_MS, LOAD_MS, SECOND_LOOK_MS, Supervisor } from '../../../main/supervisor/supervisor';
import { HEARTBEAT_MS } from '../../../shared/link/host';
import { bareCore } from '../core-rig';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

function supervised(flags = {}) {
  const rig = bareCore(flags);
  const window = { open: jest.fn(), close: jest.fn() };
  const [down, quit] = [jest.fn(), jest.fn()];
  rig.core.events.on('page-down', down).on('quit', quit);
  const supervisor = new Supervisor(rig.core);
  supervisor.watch(window);
  const live = (milliseconds: number) => {
    for (let spent = 0; spent < milliseconds; spent += HEARTBEAT_MS) {
      jest.advanceTimersByTime(HEARTBEAT_MS);
      rig.say({ type: 'heartbeat', time: spent });
    }
  };
  /** How long it is until the next page is opened. */
  const wait = () => {
    const [start, opened] = [performance.now(), window.open.mock.calls.length];
    while (window.open.mock.calls.length === opened) jest.advanceTimersToNextTimer();
    return Math.round((performance.now() - start) / 100) * 100;
  };
  return { ...rig, supervisor, window, down, quit, live, wait };
}

test('a page with a heartbeat is left alone, however the clock jumps', () => {
  const { load, live, window } = supervised();
  load();
  for (const now of [0, Date.now() - 3_600_000, Date.now() + 365 * 86_400_000]) {
    jest.setSystemTime(now);
    live(60_000);
  }
  expect(window.open).toHaveBeenCalledTimes(1);
});

test('a hung page is given up once, and replaced in six seconds', () => {
  const { load, live, wait, down, log } = supervised();
  load();
  live(5000);
  expect(wait()).toBe(6000);
  expect(down).toHaveBeenCalledTimes(1);
  expect(log).toEqual(['Fault: The page hung.']);
});

test("a developer's page is left open at a breakpoint and after an error, which is printed", async () => {
  const print = jest.spyOn(console, 'error').mockImplementation();
  const { core, load, live, say, window } = supervised({ watch: true });
  load();
  live(5000);
  say({ type: 'broken', cause: 'It threw.' });
  jest.advanceTimersByTime(10 * LOAD_MS);
  await core.stop();
  expect([window.open.mock.calls.length, print.mock.calls]).toEqual([1, [['It threw.']]]);
  print.mockRestore();
});

test('a heartbeat that was waiting while main was held up saves the page', () => {
  const { load, live, window } = supervised();
  load();
  live(5000);
  jest.advanceTimersByTime(HANG_MS);
  live(60_000);
  expect(window.open).toHaveBeenCalledTimes(1);
});

test('a page that never loads is tried again', () => {
  expect(supervised().wait()).toBe(LOAD_MS + SECOND_LOOK_MS);
});

test('a page that says it is broken is replaced at once, and no longer heard', () => {
  const { load, say, wait, log } = supervised();
  load();
  say({ type: 'broken', cause: 'The page lost WebGL.' });
  say({ type: 'log', text: 'from the grave' });
  expect(wait()).toBe(0);
  expect(log).toEqual(['Fault: The page lost WebGL.']);
});

test('failures that keep coming back off to half a minute, and a healthy minute forgives them', () => {
  const { load, live, wait, supervisor } = supervised();
  const crash = () => {
    load();
    supervisor.gone('The page crashed.');
    supervisor.gone('The browser died with it.');
    return wait() / 1000;
  };
  expect(Array.from({ length: 10 }, crash)).toEqual([0, 0, 0, 1, 2, 4, 8, 16, 30, 30]);
  load();
  live(61_000);
  expect(crash()).toBe(0);
});

test('closing a window exits, and closing a kiosk brings it back', () => {
  const [desk, kiosk] = [supervised(), supervised({ kiosk: true })];
  desk.supervisor.closed();
  kiosk.supervisor.closed();
  expect(kiosk.wait()).toBe(0);
  expect([desk.quit.mock.calls.length, kiosk.quit.mock.calls.length]).toEqual([1, 0]);
});

test('nothing opens after a stop', async () => {
  const { core, load, supervisor, window } = supervised();
  load();
  await core.stop();
  supervisor.gone('The browser was closed.');
  jest.runAllTimers();
  expect([window.open.mock.calls.length, window.close.mock.calls.length]).toEqual([1, 1]);
});
