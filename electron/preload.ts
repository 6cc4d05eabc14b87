import { contextBridge, ipcRenderer } from 'electron';
import { type Bridge, CHANNELS, type Request } from '../shared/protocol/bridge.ts';
import type { View } from '../shared/protocol/view.ts';

const bridge: Bridge = {
  send: (intent) => ipcRenderer.send(CHANNELS.intent, intent),
  statistics: () => ipcRenderer.invoke(CHANNELS.statistics),
  onHistoryChange(listener) {
    const relay = (): void => listener();
    ipcRenderer.on(CHANNELS.historyChange, relay);
    return () => void ipcRenderer.off(CHANNELS.historyChange, relay);
  },
  onView: (listener) => void ipcRenderer.on(CHANNELS.view, (_event, view: View) => listener(view)),
  onRequest: (listener) =>
    void ipcRenderer.on(CHANNELS.request, (_event, request: Request) => listener(request)),
};

contextBridge.exposeInMainWorld('sidemind', bridge);
