import type { VNode } from 'preact';

/** A Corinthian helmet in profile, facing right, about (52, 26). */
function Helmet(): VNode {
  return (
    <g>
      <path d="M65 19 71 7Q53-3 39 10 29 21 31 49 38 38 41 27 47 13 65 19Z" />
      <path d="M42 44Q47 39 45 32 45 19 56 19 66 20 66 31L68.5 38 63 35.5 68 48Q59 46 55 40 50 45 42 44Z" />
      <path class="incised" d="M65 13Q52 6 43 16 37 24 35 37" />
      <path class="reserved" d="M57 31Q61 27.5 66.5 30.5 62 34 57 31Z" />
    </g>
  );
}

/** A black-figure hoplite, 130 units tall, striding to the right. */
export function Hoplite({ x }: { readonly x: number }): VNode {
  return (
    <g class="figure" transform={`translate(${x} 0)`}>
      <path d="M-2 50 104 39.5 108 36.5 126 38.5 109 44 104 42.5-2 53Z" />
      <path d="M46 48 28 60 22 49 17 47 16 53 19 54 26 69 44 62Z" />
      <path d="M42 84 57 90Q50 100 42 106 38 115 29 123L37 128H19L22 120Q25 107 33 101Z" />
      <path d="M54 88 69 85Q77 95 80 104 80 114 77 123L89 128H69L70 121Q66 112 69 106Z" />
      <Helmet />
      <circle class="outlined" cx="60" cy="70" r="24" />
      <circle class="incised" cx="60" cy="70" r="19" />
      <path class="painted" d="M49 80 60 56 71 80H65.5L60 67.5 54.5 80Z" />
    </g>
  );
}
