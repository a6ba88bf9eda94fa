import './style/index.css';
import { connect } from './link/connect';
import { Page } from './page';

// Left until the first screen asks for them, they would keep its words back.
for (const font of document.fonts) void font.load();

const link = connect();
let page: Page | null = null;

link.receive((message) => {
  if (message.type !== 'boot') return page?.loop.receive(message);
  // A second boot means that main has started again, and knows nothing of this page's game.
  if (page) return location.reload();
  page = new Page(link, message);
  // For the end-to-end tests, the benchmarks and a developer's console.
  Object.assign(globalThis, { phalanx: page });
});
