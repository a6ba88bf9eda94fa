import type { VNode } from 'preact';

export function RestingScreen(): VNode {
  return (
    <div class="resting">
      <h1>Phalanx</h1>
      <p>Touch any control</p>
    </div>
  );
}
