import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { playOptions } from '../../../main/cli/play-options';
import { Core } from '../../../main/core/core';
import { startRecordings } from '../../../main/recordings/service';
import { STANDARD_SETTINGS } from '../../../shared/cabinet/options';
import { verifyFile } from '../../../main/recordings/verify';
import { fidgetMatch, scratchFolders } from '../../support/recordings';

const scratch = scratchFolders();
const { header, entries } = fidgetMatch(1, 300);

async function running() {
  const data = scratch();
  const log: string[] = [];
  const core = new Core(playOptions({ data }), (text) => log.push(text));
  await startRecordings(core, () => STANDARD_SETTINGS);
  const load = () => core.attach(() => undefined);
  const send = (message: object) => core.receive(JSON.stringify(message));
  const stop = async () => {
    await core.stop();
    const folder = join(data, 'recordings');
    return readdirSync(folder).map((name) => verifyFile(join(folder, name)));
  };
  load();
  return { log, load, send, stop };
}

test('a game that dies with its page is kept, and the next page numbers its takes afresh', async () => {
  const { load, send, stop } = await running();
  send({ type: 'record', take: 1, header });
  send({ type: 'entries', take: 1, entries: entries.slice(0, 40) });
  load();
  send({ type: 'record', take: 1, header });
  send({ type: 'entries', take: 1, entries });
  send({ type: 'star', take: 1 });
  expect(await stop()).toMatchObject([
    { ok: true, complete: false },
    { ok: true, complete: true, file: expect.stringMatching(/-star\.phx$/) },
  ]);
});

test('a suspended game outlasts any number of challenges', async () => {
  const { send, stop } = await running();
  send({ type: 'record', take: 1, header });
  for (let take = 2; take <= 12; take++) {
    send({ type: 'record', take, header });
    send({ type: 'entries', take, entries });
  }
  send({ type: 'entries', take: 1, entries });
  expect((await stop()).map(({ ok, complete }) => ok && complete)).toEqual(Array(12).fill(true));
});

test('a malformed message is logged and reaches no file', async () => {
  const { log, send, stop } = await running();
  send({ type: 'record', take: 1, header: { ...header, setup: { mode: '../x' } } });
  send({ type: 'record', take: 2, header });
  send({ type: 'entries', take: 2, entries: [{ type: 'edge', tick: -1 }] });
  expect(await stop()).toMatchObject([{ ok: true, ticks: 0 }]);
  expect(log).toHaveLength(2);
});
