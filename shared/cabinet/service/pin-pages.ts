import type { ServiceMenu } from './menu';
import { askingRow, pageRow } from './rows';
import { type MenuPage, stepped } from './sheet';

export const PIN_DIGITS = 4;

function pinEntry(menu: ServiceMenu, title: string, entered: (pin: string) => void): MenuPage {
  let digits = [0];
  return () => ({
    title,
    rows: [],
    figures: [{ kind: 'pin', digits }],
    help: 'Up and down, or Service, set a digit. Button 1, or Test, takes it. Button 2 goes back.',
    key(key) {
      const last = digits.length - 1;
      const backwards = key === 'back' || key === 'left';
      menu.cabinet.out.cue(backwards ? 'back' : 'letter');
      if (backwards && last > 0) digits.pop();
      else if (backwards) menu.back();
      else if (key !== 'choose' && key !== 'right')
        digits[last] = stepped(digits[last], key === 'down' ? -1 : 1, 10, true);
      else if (digits.length < PIN_DIGITS) digits.push(0);
      else {
        const pin = digits.join('');
        digits = [0];
        entered(pin);
      }
    },
  });
}

/** Test and Service have no way back, so a second wrong PIN leaves the menu. */
export function lockPage(menu: ServiceMenu): MenuPage {
  let tries = 0;
  menu.listen((message) => {
    if (message.type !== 'locked') return;
    if (tries > 0) menu.cabinet.out.cue('refuse');
    if (tries > 1) menu.back();
    else if (message.waitSeconds > 0)
      menu.notice = `Too many wrong PINs. Wait ${message.waitSeconds} seconds.`;
    else if (tries > 0) menu.notice = 'That is not the PIN.';
  });
  return pinEntry(menu, 'Enter the PIN', (pin) => {
    tries++;
    menu.ask({ job: 'open', pin });
  });
}

function newPinPage(menu: ServiceMenu): MenuPage {
  return pinEntry(menu, 'New PIN', (first) => {
    menu.back();
    menu.open(() =>
      pinEntry(menu, 'New PIN again', (second) => {
        menu.back();
        if (first === second) menu.set('pin', first);
        menu.notice = first === second ? 'The PIN is set.' : 'The two differ, so nothing was changed.';
      }),
    );
  });
}

export function pinPage(menu: ServiceMenu): MenuPage {
  return () => {
    const set = menu.settings.pin !== '';
    const remove = askingRow(menu, 'Remove the PIN', 'Anyone who can reach Test will have this menu.', () =>
      menu.set('pin', ''),
    );
    return {
      title: 'PIN',
      rows: [
        pageRow(
          menu,
          set ? 'Change the PIN' : 'Set a PIN',
          'A forgotten PIN can be read in settings.yaml.',
          newPinPage,
        ),
        ...(set ? [remove] : []),
      ],
      figures: [{ kind: 'text', text: set ? 'This menu is behind a PIN.' : 'This menu has no PIN.' }],
    };
  };
}
