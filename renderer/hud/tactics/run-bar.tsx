import type { ComponentChildren, VNode } from 'preact';
import type { Run } from '../../../shared/run/run';
import { Emblem } from '../../art/emblems';

interface Props {
  readonly run: Run;
  readonly title: ComponentChildren;
  readonly line: string;
  /** The mode's own figures, above the score. */
  readonly children: ComponentChildren;
  /** Above the lives, such as `Trial 3 of 14`. */
  readonly stage: string;
}

/** The strip along the top of a run. */
export function RunBar({ run, title, line, stage, children }: Props): VNode {
  return (
    <header class="run-bar">
      <div class="run-left">
        <p>{stage}</p>
        <p class="lives">
          {Array.from({ length: run.lives }, () => (
            <Emblem seat={0} />
          ))}
        </p>
      </div>
      <div class="run-title panel-in" key={run.stage}>
        <h2>{title}</h2>
        <p>{line}</p>
      </div>
      <div class="run-right">
        <p>{children}</p>
        <b key={run.points}>{run.points}</b>
      </div>
    </header>
  );
}

export function LostPanel({ run, heading }: { readonly run: Run; readonly heading: string }): VNode {
  return (
    <div class="panel column ending panel-in">
      <h1>{heading}</h1>
      <p>
        {run.lives === 0
          ? 'That was your last life'
          : `Try again: ${run.lives} ${run.lives === 1 ? 'life' : 'lives'} left`}
      </p>
    </div>
  );
}
