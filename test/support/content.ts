import { loadContent } from '../../main/content/load';

/** The shipped content. */
export const { content } = loadContent();
