import type { ComponentChildren, VNode } from 'preact';
import { cashToKeep } from '../../../shared/raid/deed';
import { heroOf } from '../../../shared/raid/night';
import { perksOf, shortOf, waresOf } from '../../../shared/raid/panel';
import type { Raid } from '../../../shared/raid/raid';
import { pointsOf } from '../../../shared/raid/score';
import type { KeyOf } from '../tactics/kit';
import { Pips } from '../tactics/pip';

export interface Props {
  readonly game: Raid;
  readonly keyOf?: KeyOf;
}

interface CardProps {
  readonly lit: boolean;
  readonly name: string;
  readonly hint: string;
  readonly children: ComponentChildren;
}

export function Coins({ count }: { readonly count: number }): VNode {
  return (
    <span class="coins">
      <i /> {count}
    </span>
  );
}

function Card({ lit, name, hint, children }: CardProps): VNode {
  return (
    <div class={lit ? 'offer-card lit' : 'offer-card'}>
      <h3>{name}</h3>
      <div class="offer-worth">{children}</div>
      <p>{hint}</p>
    </div>
  );
}

export function MerchantPanel({ game, keyOf }: Props): VNode {
  const { night, panel, setup } = game;
  const wares = waresOf(night);
  const short = panel && panel.at < wares.length ? shortOf(night, wares[panel.at]) : 0;
  const kept = cashToKeep(night);
  return (
    <div class="panel column choice panel-in">
      <h2>
        {wares.length > 0 ? 'The merchant' : 'Sold out'} · You have <Coins count={night.pack.cash} />
      </h2>
      <div class="row">
        {wares.map((id, index) => {
          const { name, hint, cash } = setup.tactics.skills[id];
          return (
            <Card lit={index === panel?.at} name={name} hint={hint} key={id}>
              <span class={shortOf(night, id) > 0 ? 'dear' : ''}>
                <Coins count={cash} />
              </span>
            </Card>
          );
        })}
      </div>
      {kept > 0 && <p class="quiet">{kept} of your coins are for the mercenary</p>}
      {keyOf && (
        <p>
          {keyOf('stick')} Choose ·{' '}
          {short > 0 ? `${short} coins short` : <span class="call">{keyOf('button1')} Buy</span>} ·{' '}
          {keyOf('button2')} Leave
        </p>
      )}
    </div>
  );
}

function Perks({ game, keyOf }: Props): VNode {
  const { night, panel, setup } = game;
  return (
    <>
      <div class="row">
        {perksOf(night).map((perk, index) => {
          const { name, hint, stamina, armour, health, ability } = setup.rules.perks[perk];
          const taught = ability === undefined ? null : setup.tactics.skills[ability];
          return (
            <Card lit={index === panel?.at} name={name} hint={hint || (taught?.hint ?? '')} key={perk}>
              {stamina + armour + health > 0 ? '+ ' : <small>{taught ? 'New skill' : 'Stealth'}</small>}
              <Pips kind="stamina" count={stamina} />
              <Pips kind="armour" count={armour} />
              <Pips kind="health" count={health} />
            </Card>
          );
        })}
      </div>
      {keyOf && (
        <p>
          {keyOf('stick')} Choose a gift · <span class="call">{keyOf('button1')} Take it</span>
        </p>
      )}
    </>
  );
}

export function WonPanel({ game, keyOf }: Props): VNode {
  const { stage, cash, unseen, haste } = pointsOf(game.night);
  const parts = { Gate: stage, Plunder: cash, Haste: haste, Stealth: unseen };
  return (
    <div class="panel column choice panel-in">
      <h1>Through the gate</h1>
      <p class="row">
        {Object.entries(parts).map(([name, points]) => (
          <span class={points > 0 ? '' : 'quiet'}>
            {name} <b class={points > 0 ? 'call' : ''}>+{points}</b>
          </span>
        ))}
      </p>
      {game.panel && <Perks game={game} keyOf={keyOf} />}
    </div>
  );
}

export function MaulPanel({ game, keyOf }: Props): VNode {
  const { night, setup } = game;
  return (
    <div class="panel column maul panel-in">
      <h1 key={night.presses}>Mash {keyOf?.('button2') ?? 'button 2'}</h1>
      <div class="struggle">
        {Array.from({ length: setup.rules.hounds.presses }, (_, press) => (
          <i class={press < night.presses ? 'full' : ''} />
        ))}
      </div>
      <p>
        Throw it off before your stamina is gone <Pips kind="stamina" count={heroOf(night).stamina} />
      </p>
    </div>
  );
}
