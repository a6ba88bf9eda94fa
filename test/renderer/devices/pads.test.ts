import { Pads } from '../../../renderer/devices/pads';

function rig() {
  const slots: any[] = [null, null, null, null];
  const edges: string[] = [];
  const pads = new Pads((code, down) => edges.push((down ? '+' : '-') + code));
  let timestamp = 0;
  /** Puts a pad in this state into a slot, and gives the edges of the next poll. */
  const show = (index: number, state: any) => {
    const { pressed = [], buttons = 12, ...rest } = state ?? {};
    slots[index] = state && {
      id: 'Encoder',
      mapping: '',
      axes: [0, 0],
      index,
      timestamp: ++timestamp,
      buttons: Array.from({ length: buttons }, (_, button) => ({ value: Number(pressed.includes(button)) })),
      ...rest,
    };
    pads.poll(slots);
    return edges.splice(0).join(' ');
  };
  return { show };
}

test('the press that reveals a pad counts', () => {
  expect(rig().show(0, { pressed: [8] })).toBe('+Pad1.Button8');
});

test('a stick at the edge of its travel does not chatter', () => {
  const { show } = rig();
  const edges = [0, 0.3, 0.55, 0.45, 0.55, 0.2, -1].map((x) => show(0, { axes: [x, 0] }));
  expect(edges).toEqual(['', '', '+Pad1.Axis0+', '', '', '-Pad1.Axis0+', '+Pad1.Axis0-']);
});

test('a hat on one axis gives all eight ways, and rests at 0 or above 1', () => {
  const ways = (value: number) =>
    rig()
      .show(0, { axes: [0, 0, 0, 0, 0, 0, 0, 0, 0, value] })
      .replaceAll('+Pad1.Hat', '');
  expect([0, 1, 2, 3, 4, 5, 6, 7].map((step) => ways(step / 3.5 - 1))).toEqual([
    'Up',
    'Up Right',
    'Right',
    'Right Down',
    'Down',
    'Down Left',
    'Left',
    'Up Left',
  ]);
  expect([0, 1.2857, 3.2857].map(ways)).toEqual(['', '', '']);
});

test('a hat on the last two axes is a hat, and two resting triggers are not', () => {
  expect(rig().show(0, { axes: [0, 0, 0, 0, -1, 1] })).toBe('+Pad1.HatLeft +Pad1.HatDown');
  expect(rig().show(0, { axes: [0, 0, 0, 0, -1, -1] })).not.toContain('Hat');
});

test('unplugging lets go of everything', () => {
  const { show } = rig();
  show(0, { pressed: [0], axes: [0, -1] });
  expect(show(0, null)).toBe('-Pad1.Axis1- -Pad1.Button0');
});

test('a replug never moves the other player, whatever slot it comes back in', () => {
  const { show } = rig();
  show(0, {});
  show(1, {});
  show(0, null);
  expect(show(1, { pressed: [0] })).toBe('+Pad2.Button0');
  expect(show(2, { pressed: [0] })).toBe('+Pad1.Button0');
  expect(show(3, { pressed: [0] })).toBe('');
});

test("player 2's pad is still his when a page loads with the other unplugged", () => {
  expect(rig().show(1, { pressed: [0] })).toBe('+Pad2.Button0');
});

test('a smaller pad can take over a slot', () => {
  const { show } = rig();
  show(0, { buttons: 17, pressed: [15] });
  expect(show(0, { buttons: 4, pressed: [1] })).toBe('-Pad1.Button15 +Pad1.Button1');
});
