// The page is served from a scheme of our own and is allowed nothing else.
import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import {
  app,
  type IpcMainEvent,
  type IpcMainInvokeEvent,
  protocol,
  type ProtocolResponse,
  type WebContents,
} from 'electron';
import { distFolder } from '../system/dist.ts';

const SCHEME = 'sidemind';
export const PAGE_URL = `${SCHEME}://app/index.html`;

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
};

function serve(url: string): ProtocolResponse {
  const { host, pathname } = new URL(url);
  const mimeType = TYPES[extname(pathname)];
  try {
    // Only plain names pass, so no path can lead out of the page's folder.
    if (host === 'app' && mimeType && /^(\/assets)?\/[\w.-]+$/.test(pathname)) {
      const data = readFileSync(join(distFolder, 'renderer', pathname));
      return { data, mimeType, headers: { 'content-security-policy': POLICY } };
    }
  } catch {
    // A file that is not there gets the same answer as one that is not allowed.
  }
  return { statusCode: 404, data: Buffer.alloc(0) };
}

/** Must run before the app is ready. */
export function lockDown(): void {
  // Workers and modules load only from a scheme that is standard and secure.
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true } },
  ]);
  // Chromium would otherwise look for a proxy, and fetch a dictionary even with spellcheck off.
  app.commandLine.appendSwitch('no-proxy-server');
  app.on('session-created', (created) => {
    created.setSpellCheckerEnabled(false);
    created.setSpellCheckerLanguages([]);
    created.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
    created.setPermissionCheckHandler(() => false);
  });
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}

export function servePage(): void {
  // Deprecated, but protocol.handle loads all of Node's fetch, and the start takes an eighth longer.
  protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => respond(serve(url)));
}

/** Whether a message comes from the top frame of our own page in our own window. */
export function isFromPage(
  { sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent,
  page: WebContents,
): boolean {
  return sender === page && senderFrame?.parent === null && senderFrame.url === PAGE_URL;
}

/** Root has no choice. Anyone else may have had it chosen for them, by an AppImage or a variable. */
export function isUnsandboxed(): boolean {
  return process.getuid?.() !== 0 && app.commandLine.hasSwitch('no-sandbox');
}
