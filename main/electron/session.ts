import { protocol, session } from 'electron';
import { pageFile } from '../core/page-files';

const SCHEME = 'phalanx';
export const PAGE_URL = `${SCHEME}://game/`;

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, stream: true } },
  ]);
}

/** Serves the page's files, and refuses the page every other address, permission and download. */
export function lockSession(): void {
  const { defaultSession } = session;
  protocol.handle(SCHEME, async ({ url, method }) => {
    const file = method === 'GET' && url.startsWith(PAGE_URL) && (await pageFile(url.slice(PAGE_URL.length)));
    return file ? new Response(file.body, { headers: file.headers }) : new Response(null, { status: 404 });
  });
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !url.startsWith(PAGE_URL) && !url.startsWith('devtools://') }),
  );
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.on('will-download', (event) => event.preventDefault());
  // It would fetch dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
}
