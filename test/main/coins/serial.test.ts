import { newFolder, openRig, until, withSettings } from '../office-rig';
import { Acceptor, bytesOf, Lead } from './mechs';

let lead: Lead;
beforeEach(() => (lead = new Lead(newFolder())));
afterEach(() => lead.unplug());

/** Starts with the lead out, so that the fault's clearing shows when the port is open. */
async function connected(mech: string, more = '') {
  const rig = await withSettings(`serialMech: ${mech}\nserialPort: ${lead.path}\n${more}`);
  await until(() => rig.office.faults.all.join().includes('is not connected'));
  await lead.plug();
  await until(() => !rig.office.faults.standing);
  return rig;
}

async function polled(acceptor: Acceptor) {
  const polls = acceptor.polls;
  await until(() => acceptor.polls > polls + 1);
}

test('a DG600F is read through noise and split frames, and again after it is unplugged', async () => {
  const { office, till, onDisk } = await connected('dg600f', 'serialValue: 0.50');
  await lead.send(bytesOf('00 FF AA 01 AB AA 09 00 AA AA 04 AE 13 AA 02'), 1);
  await until(() => till.purse.credits === 2);
  await lead.unplug();
  await until(() => office.faults.standing);
  await lead.plug();
  await until(() => !office.faults.standing);
  await lead.send(bytesOf('A8 AA 01 AB'), 2);
  await until(() => till.purse.credits === 3);
  expect(onDisk().lifetime.chutes.serial).toEqual({ coins: 3, money: 300, jams: 0 });
});

test('a ccTalk mech is shut while booting and at the cap, and each coin has its own value', async () => {
  const acceptor = new Acceptor(lead);
  acceptor.event(1, 1);
  Object.assign(acceptor, { mask: 0xffff, enabled: true });
  const { office, till } = await connected('cctalk', 'creditCap: 3');
  await until(() => acceptor.mask === 0 && !acceptor.enabled);
  expect(till.books.credits).toBe(0);

  office.pageUp();
  await until(() => acceptor.takes(1));
  expect(acceptor.mask).toBe(0b1011);
  acceptor.garble = 1;
  for (const position of [1, 2, 4, 1]) acceptor.insert(position);
  acceptor.event(0, 20);
  await until(() => !acceptor.takes(1));
  expect(till.books.lifetime.chutes.serial).toEqual({ coins: 4, money: 550, jams: 1 });

  await till.clearCredits();
  await until(() => acceptor.takes(1));
  await office.close();
  expect(acceptor.takes(1)).toBe(false);
});

test('a ccTalk mech loses and doubles no coin over a replug, a reset and a restart of main', async () => {
  const acceptor = new Acceptor(lead);
  acceptor.counter = 254;
  const { office, till, data } = await connected('cctalk');
  office.pageUp();
  await until(() => acceptor.takes(4));
  acceptor.insert(4);
  await until(() => till.purse.credits === 1);

  await lead.unplug();
  acceptor.insert(4);
  await until(() => office.faults.standing);
  await lead.plug();
  await until(() => till.purse.credits === 2);

  acceptor.reset();
  await until(() => acceptor.takes(4));
  acceptor.insert(4);
  await until(() => till.purse.credits === 3);

  await office.close();
  acceptor.event(4, 1);
  const restarted = await openRig(data);
  await polled(acceptor);
  expect(restarted.till.books.credits).toBe(4);
});

test('a ccTalk mech with no master inhibit works, and its overflow and its silence are reported', async () => {
  const acceptor = new Acceptor(lead);
  acceptor.hasMasterInhibit = false;
  const { office, till } = await connected('cctalk');
  office.pageUp();
  await until(() => acceptor.takes(4));
  for (let coin = 0; coin < 7; coin++) acceptor.insert(4);
  await until(() => till.purse.credits === 5);
  expect(office.faults.all).toEqual([expect.stringContaining('lost 2 events')]);

  acceptor.powered = false;
  await until(() => office.faults.all.join().includes('does not answer'));
});
