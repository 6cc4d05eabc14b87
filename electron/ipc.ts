// The one gate for messages from the window: the sender is checked, then the shape.
import { ipcMain, type WebContents } from 'electron';
import { CHANNELS } from '../shared/bridge.ts';
import { attempt, InputError } from '../shared/input-error.ts';
import { type Intent, intentSchema } from '../shared/intent.ts';
import { check } from '../shared/schemas.ts';
import { isFromPage } from './security.ts';

export function receiveIntents(page: WebContents, handle: (intent: Intent) => void): void {
  ipcMain.on(CHANNELS.intent, (event, data: unknown) => {
    if (!isFromPage(event, page)) return;
    const intent = attempt(() => check(intentSchema, data));
    if (intent instanceof InputError)
      console.error(`Ignored a message from the window: ${intent.message}`);
    else handle(intent);
  });
}
