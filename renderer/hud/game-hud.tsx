import type { VNode } from 'preact';
import type { Seat } from '../../shared/bus/input';
import type { AnyGame } from '../../shared/modes/games';
import type { Player } from '../../shared/recording/recording';
import { Scoreboard } from './scoreboard';

interface Props {
  readonly game: AnyGame;
  readonly players: readonly [Player, Player];
}

export function playerName(player: Player, seat: Seat): string {
  return player.kind === 'bot' ? player.name : `Player ${seat + 1}`;
}

/** The score and the like of a game that is being watched, in any mode. */
export function GameHud({ game, players }: Props): VNode | null {
  if (game.mode === 'battle')
    return <Scoreboard game={game} names={[playerName(players[0], 0), playerName(players[1], 1)]} />;
  return null;
}
