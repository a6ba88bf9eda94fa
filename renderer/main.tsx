import { connect } from './link/connect';

connect().receive((message) => {
  document.body.dataset.screen = 'attract';
  document.body.textContent = JSON.stringify(message);
});
