// Runs in the page before its own scripts, and gives it the only way to reach the main process.
import { contextBridge, ipcRenderer } from 'electron';
import type { Answer } from '../shared/play/answer.ts';
import { type Bridge, CHANNELS, type Request } from '../shared/protocol/bridge.ts';
import type { TickerBridge, TickerView } from '../shared/protocol/ticker.ts';
import type { View } from '../shared/protocol/view.ts';

// No listener is given Electron's event, which would let the page send on any channel.
const bridge: Bridge = {
  send(intent, isConfirmed) {
    ipcRenderer.send(CHANNELS.intent, intent, isConfirmed);
  },

  onView(listener) {
    ipcRenderer.on(CHANNELS.view, (_event, view: View, answer?: Answer) => listener(view, answer));
  },

  onRequest(listener) {
    ipcRenderer.on(CHANNELS.request, (_event, request: Request) => listener(request));
  },

  statistics() {
    return ipcRenderer.invoke(CHANNELS.statistics);
  },

  games() {
    return ipcRenderer.invoke(CHANNELS.games);
  },

  onHistoryChange(listener) {
    const relay = (): void => listener();
    ipcRenderer.on(CHANNELS.historyChange, relay);
    return () => {
      ipcRenderer.off(CHANNELS.historyChange, relay);
    };
  },
};

const tickerBridge: TickerBridge = {
  send(intent) {
    ipcRenderer.send(CHANNELS.tickerIntent, intent);
  },

  onView(listener) {
    ipcRenderer.on(CHANNELS.tickerView, (_event, view: TickerView) => listener(view));
  },
};

// The board and the ticker each get both bridges, but main ignores a page on the other's channels.
contextBridge.exposeInMainWorld('sidemind', bridge);
contextBridge.exposeInMainWorld('ticker', tickerBridge);
