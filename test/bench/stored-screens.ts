// The screens that depend on a data folder, in the real page, as an operator walks through them.
import { readdirSync, readFileSync } from 'node:fs';
import { sum } from '../../main/report/figures';
import { KEYS, openCabinet } from '../e2e/support/cabinet';

const { button1: CHOOSE, button2: BACK, down: DOWN, right: RIGHT } = KEYS.p1;
/** In the names of all stored recordings but those of the first page. */
export const OLDER_DAY = '2027-01-04';

const ROW = 'li[aria-current=true] .label';

/** Of all its threads, to the nanosecond: most of these screens cost less than one tick of the usual count. */
function processorMs(pid: number): number {
  const tasks = `/proc/${pid}/task`;
  const spent = (task: string) => parseInt(readFileSync(`${tasks}/${task}/schedstat`, 'utf8'));
  return sum(readdirSync(tasks).map(spent)) / 1e6;
}

/** The processor's time in main and in the page's own thread, from each key until its screen is there. */
export async function storedScreens(data: string): Promise<Record<string, number>> {
  const cabinet = await openCabinet({ data, browser: true });
  try {
    const { page } = cabinet;
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const inMain = () => processorMs(cabinet.main!.process.pid!);
    const spent = async () => {
      const { metrics } = await session.send('Performance.getMetrics');
      return inMain() + 1000 * metrics.find(({ name }) => name === 'TaskDuration')!.value;
    };
    const shows = (selector: string, text: string) =>
      cabinet.until(`document.querySelector('${selector}')?.textContent.includes('${text}')`);
    const costs: Record<string, number> = { 'boot to attract, in main alone': inMain() };
    const step = async (name: string, key: string, selector: string, text: string) => {
      const before = await spent();
      await cabinet.press(key);
      await shows(selector, text);
      costs[name] = (await spent()) - before;
    };
    const moveTo = async (label: string) => {
      for (let row; (row = await page.textContent(ROW)) !== label;) {
        await cabinet.press(DOWN);
        await cabinet.until(`document.querySelector('${ROW}').textContent !== '${row}'`);
      }
    };
    const open = async (label: string, title = label) => {
      await moveTo(label);
      await step(title.replace(':', ''), CHOOSE, 'h1', title);
    };
    const back = (title: string) => cabinet.press(BACK).then(() => shows('h1', title));

    await step('the service menu', KEYS.test, ROW, 'Books');
    await open('Books');
    await open('By day', 'Takings by day');
    await back('Books');
    await open('By hour', 'Takings by hour and month');
    await back('Books');
    await back('Service');
    for (const title of ['Health', 'High scores']) {
      await open(title);
      await back('Service');
    }
    await open('Recordings', 'Recordings:');
    await moveTo('Leap');
    // The second page's number shows at once, so wait for its files.
    await step('a leap through them', RIGHT, '.menu-rows li:nth-child(3)', OLDER_DAY);
    await back('Service');
    await moveTo('System');
    await cabinet.press(CHOOSE);
    await shows('h1', 'System');
    await step('an export', CHOOSE, '.help', 'Saved in');
    return costs;
  } finally {
    await cabinet.close();
  }
}
