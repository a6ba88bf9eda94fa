import { optionOf, type SettingName } from '../options';
import type { ServiceMenu } from './menu';
import { type MenuPage, type Row, stepped } from './sheet';

export function pageRow(
  menu: ServiceMenu,
  label: string,
  help: string,
  page: (menu: ServiceMenu) => MenuPage,
): Row {
  return { label, help, mark: 'more', choose: () => menu.open(page) };
}

/** The cursor starts on No. */
export function confirm(menu: ServiceMenu, title: string, question: string, act: () => void): void {
  const yes = (): void => {
    menu.back();
    act();
  };
  menu.open(() => () => ({
    title,
    question: true,
    wide: 'figures',
    rows: [
      { label: 'No', choose: () => menu.back() },
      { label: 'Yes', choose: yes },
    ],
    figures: [{ kind: 'text', text: question }],
  }));
}

export function askingRow(menu: ServiceMenu, label: string, help: string, act: () => void): Row {
  return { label, help, choose: () => confirm(menu, label, `${help} Go ahead?`, act) };
}

/** Steps through a list that belongs to the page. */
export function choiceRow(
  label: string,
  names: readonly string[],
  index: number,
  pick: (index: number) => void,
): Row {
  return {
    label,
    value: names[index],
    adjust: (step, wrap) => pick(stepped(index, step, names.length, wrap)),
  };
}

export function settingRow(menu: ServiceMenu, name: SettingName, offered?: readonly unknown[]): Row {
  const { label, help, kind, standard } = optionOf(name);
  const value = menu.settings[name];
  const same = (other: unknown): boolean => kind.write(other) === kind.write(value);
  // A value typed into the file may lie between the menu's steps.
  const steps = [...(offered ?? kind.steps)];
  if (!steps.some(same)) steps.push(value);
  if (typeof value === 'number') steps.sort((a, b) => Number(a) - Number(b));
  return {
    label,
    value: kind.show(value),
    help: menu.report.overruled.includes(name)
      ? 'The command line overrules this until the next start.'
      : help,
    mark: same(standard) ? undefined : 'changed',
    adjust(step, wrap) {
      const next = steps[stepped(steps.findIndex(same), step, steps.length, wrap)];
      if (!same(next)) menu.set(name, next);
    },
  };
}
