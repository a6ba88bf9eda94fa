export const STYLE = `
:root { --ink: #24170f; --faint: #75634f; --rule: #e4d7bd; --clay: #b5541f; }
* { box-sizing: border-box; }
body { margin: 0; background: #f1e6cd; color: var(--ink); font: 15px/1.45 system-ui, sans-serif; }
header { padding: 26px max(20px, calc(50% - 570px)) 20px; background: var(--ink); color: #f4e6c8;
  border-bottom: 8px solid var(--clay); position: relative; }
h1, h2, .tiles b { font-family: Georgia, 'Times New Roman', serif; }
h1 { margin: 0; font-size: 34px; letter-spacing: .14em; text-transform: uppercase; }
h1 span { color: #e39a62; font-size: 19px; font-weight: 400; }
header p { display: inline-block; margin: 6px 0 0; }
.key { float: right; }
.key i { display: inline-block; width: 12px; height: 12px; margin: 0 6px 0 14px; outline: 1px solid #f4e6c8; }
main { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 420px), 1fr)); gap: 18px;
  max-width: 1180px; margin: 0 auto; padding: 22px 20px 48px; }
section, .tiles div { min-width: 0; padding: 16px 20px; background: #fffbf1; border: 1px solid var(--rule);
  border-radius: 6px; break-inside: avoid; }
section { display: flex; flex-direction: column; }
.wide, .tiles { grid-column: 1 / -1; }
h2 { margin: 0; font-size: 21px; }
section p { flex: 1; margin: 2px 0 12px; color: var(--faint); }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(165px, 1fr)); gap: 12px; }
.tiles div { padding: 12px 8px; text-align: center; color: var(--faint); font-size: 13px; }
.tiles b { display: block; color: var(--clay); font-size: 26px; white-space: nowrap; }
svg { display: block; width: 100%; }
svg text { fill: var(--faint); font-size: 12px; }
.p1 { --side: #c0392b; } .p2 { --side: #2456b8; } .both { --side: #7d5c2a; }
i { background: var(--side, #b9ad98); }
rect, .band { fill: var(--side); }
.band { opacity: .14; }
polyline { fill: none; stroke: var(--side); stroke-width: 2.5; stroke-linejoin: round; }
polyline.p2 { stroke-dasharray: 9 2; }
.grid { stroke: var(--rule); }
.mark { stroke: var(--ink); stroke-dasharray: 4 3; }
.lull { fill: #7d5c2a; opacity: .12; }
.ground { fill: #f0ead6; } .water { fill: #b4d6e0; } .goal { fill: #ecd9a0; }
.rock { fill: #a9a398; } .jar { fill: #dcb08a; }
.deaths { fill: #8c1410; } .goals { fill: #14582c; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr)); gap: 24px; }
figure { margin: 0; }
figcaption { margin-top: 6px; color: var(--faint); }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 6px 14px 6px 0; border-bottom: 1px solid var(--rule); text-align: left; }
th { color: var(--faint); font-size: 13px; font-weight: 600; }
code { font-size: 13px; overflow-wrap: anywhere; }
summary { padding: 10px 0; color: var(--clay); cursor: pointer; }
.split { display: flex; width: 280px; height: 14px; position: relative; }
.split::after { content: ''; position: absolute; inset: -3px auto -3px 50%; border-left: 2px solid var(--ink); }
`;
