import type { VNode } from 'preact';
import type { Seat } from '../../shared/bus/input';
import type { RunGame } from '../../shared/cabinet/flow/quest-end';
import type { AnyGame } from '../../shared/modes/games';
import type { Player } from '../../shared/recording/recording';
import { RaidHud } from './raid/raid-hud';
import { Scoreboard } from './scoreboard';
import type { KeyOf } from './tactics/kit';
import { TrialHud } from './trial-hud';

interface Props {
  readonly game: AnyGame;
  readonly players: readonly [Player, Player];
}

function playerName(player: Player, seat: Seat): string {
  return player.kind === 'bot' ? player.name : `Player ${seat + 1}`;
}

/** The score and the like of a game that is being watched, in any mode. */
export function GameHud({ game, players }: Props): VNode | null {
  if (game.mode === 'battle')
    return <Scoreboard game={game} names={[playerName(players[0], 0), playerName(players[1], 1)]} />;
  return <RunHud game={game} />;
}

/** `keyOf` draws the player's controls, when somebody is playing. */
export function RunHud({ game, keyOf }: { readonly game: RunGame; readonly keyOf?: KeyOf }): VNode {
  return game.mode === 'raid' ? (
    <RaidHud game={game} keyOf={keyOf} />
  ) : (
    <TrialHud game={game} keyOf={keyOf} />
  );
}
