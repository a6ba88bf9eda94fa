import { spawnSync } from 'node:child_process';
import { NOWHERE, WALL, WATER } from '../../shared/board/board';
import type { Dir } from '../../shared/board/direction';
import type { Edge } from '../../shared/bus/input';
import { type Command, obey, objectionTo, WAIT } from '../../shared/tactics/command';
import type { TacticsEvent } from '../../shared/tactics/events';
import { type Action, type Actor, type Fight, intend } from '../../shared/tactics/fight';
import { edgesFor } from '../../shared/tactics/gesture';
import { actOut, playRound } from '../../shared/tactics/round';
import { layOut } from '../../shared/trials/layout';
import type { Layout } from '../../shared/trials/setup';
import type { Trial } from '../../shared/trials/trial';
import { CLI } from '../e2e/support/build';
import { content } from './content';

export const dirOf = (letter: string) => 'NESW'.indexOf(letter) as Dir;

/** Rows are parted by spaces or line ends, and drawn as in a trial's file. */
export function layoutOf(map: string, kit: Partial<Layout> = {}): Layout {
  return { weapon: 'sword', skills: [], armour: 0, rows: map.trim().split(/\s+/), ...kit };
}

/** `N`, `wait` or `shove:N`, as `phalanx solve` prints them. */
export function commandOf(fight: Fight, word: string): Command {
  if (word === 'wait') return WAIT;
  const [skill, dir] = word.split(':');
  if (!dir) return { type: 'go', dir: dirOf(skill) };
  return { type: 'use', dir: dirOf(dir), slot: fight.actors[0].skills.findIndex(({ id }) => id === skill) };
}

/** A fight on a text board. Actor 0 is the hero, and the others follow in reading order. */
export class Skirmish {
  readonly fight: Fight;
  /** Of the last round. */
  events: TacticsEvent[] = [];

  constructor(map: string, kit?: Partial<Layout>) {
    this.fight = layOut(content.tactics, content.trialRules, layoutOf(map, kit));
  }

  get hero(): Actor {
    return this.fight.actors[0];
  }

  get foes(): Actor[] {
    return this.fight.actors.slice(1);
  }

  get map(): string {
    const { board, actors } = this.fight;
    const marks = [...board.terrain].map((terrain, cell) => {
      const actor = actors[board.occupant[cell]];
      return actor ? actor.unit.letter || '@' : terrain === WALL ? '#' : terrain === WATER ? '~' : '.';
    });
    return marks
      .join('')
      .match(new RegExp(`.{${board.width}}`, 'g'))!
      .join(' ');
  }

  /** Replaces what an actor has chosen. */
  intends(id: number, action: Action, dir = 'N'): this {
    intend(this.fight.actors[id], action, dirOf(dir));
    return this;
  }

  /** A round for each word, with the enemies choosing for themselves. */
  play(words: string): this {
    for (const word of words.split(' ')) {
      const command = commandOf(this.fight, word);
      expect([word, objectionTo(this.fight, command)]).toEqual([word, null]);
      playRound(this.fight, command, (this.events = []));
    }
    return this;
  }

  /** A round for each word, after which the enemies mean to do nothing. */
  act(words: string): this {
    for (const word of words.split(' ')) {
      obey(this.fight, commandOf(this.fight, word));
      actOut(this.fight, (this.events = []));
    }
    return this;
  }

  /** As a plate shows them: `H` health, `A` armour, `s` stamina, `w` white stamina and `.` stamina that is further off. */
  pips(id: number): string {
    const { cell, health, armour, stamina, dueNow, dueNext } = this.fight.actors[id];
    if (cell === NOWHERE) return 'fallen';
    return (
      'H'.repeat(health) + 'A'.repeat(armour) + 's'.repeat(stamina) + 'w'.repeat(dueNow) + '.'.repeat(dueNext)
    );
  }

  /** Who each event of one type was about, in order. */
  who(type: TacticsEvent['type']): number[] {
    return this.events.flatMap((event) => (event.type === type && 'piece' in event ? [event.piece] : []));
  }
}

export function on(map: string, ...skills: string[]): Skirmish {
  return new Skirmish(map, { skills });
}

/** The edges that give a command to a game whose player has empty hands. */
export function edgesOf({ setup, gesture, fight }: Trial, command: Command): Edge[] {
  return edgesFor(setup.seat, command, gesture.pick, fight.actors[0].skills.length);
}

/** `phalanx solve`, which as a bundle searches many times faster than the same code does inside jest. */
export function solved(...args: string[]): any[] {
  return JSON.parse(
    spawnSync(process.execPath, [CLI, 'solve', '--json', ...args], { encoding: 'utf8' }).stdout,
  );
}
