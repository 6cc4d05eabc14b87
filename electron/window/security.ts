// The page is served from the app's own URL scheme. It may not load from anywhere else, navigate,
// open a window or have any permission.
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
export const TICKER_URL = `${SCHEME}://app/ticker/index.html`;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const MIME_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
};

/** A plain file name, at the top, in /assets or in /ticker. No such path leads out of the page's folder. */
const ALLOWED_PATH = /^(\/assets|\/ticker)?\/[\w.-]+$/;

const NOT_FOUND: ProtocolResponse = { statusCode: 404, data: Buffer.alloc(0) };

function serve(url: string): ProtocolResponse {
  const { host, pathname } = new URL(url);
  const mimeType = MIME_TYPES[extname(pathname)];
  if (host !== 'app' || !mimeType || !ALLOWED_PATH.test(pathname)) return NOT_FOUND;
  try {
    const data = readFileSync(join(distFolder, 'renderer', pathname));
    return { data, mimeType, headers: { 'content-security-policy': CONTENT_SECURITY_POLICY } };
  } catch {
    return NOT_FOUND;
  }
}

/** Must run before the app is ready. */
export function lockDown(): void {
  // Workers and modules load only from a scheme that is standard and secure.
  // With `codeCache`, the page's script is compiled once and not at every start.
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
  // Chromium would otherwise look for a proxy, and fetch a dictionary even with spellcheck off.
  app.commandLine.appendSwitch('no-proxy-server');
  app.on('session-created', (session) => {
    session.setSpellCheckerEnabled(false);
    session.setSpellCheckerLanguages([]);
    session.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
    session.setPermissionCheckHandler(() => false);
  });
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}

export function servePage(): void {
  // This call is deprecated. But its replacement, protocol.handle, loads all of Node's fetch,
  // which makes the app take an eighth longer to start.
  protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => respond(serve(url)));
}

/** Whether a message comes from the top frame of our own page in our own window. */
export function isFromPage(
  { sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent,
  page: WebContents,
  url = PAGE_URL,
): boolean {
  return sender === page && senderFrame?.parent === null && senderFrame.url === url;
}

/**
 * Whether to warn that Chromium's sandbox is off. An AppImage or an environment variable can turn it off without
 * the player knowing. Root is not warned, because root cannot run with it on.
 */
export function isUnsandboxed(): boolean {
  return process.getuid?.() !== 0 && app.commandLine.hasSwitch('no-sandbox');
}
