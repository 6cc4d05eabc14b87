import type { Bridge } from '../shared/protocol/bridge.ts';
import { SidemindApp } from './shell/sidemind-app.ts';

declare global {
  interface Window {
    readonly sidemind: Bridge;
  }
}

let app: SidemindApp | undefined;
window.sidemind.onView((view) => {
  document.documentElement.dataset.theme = view.settings.theme;
  app ??= document.body.appendChild(new SidemindApp());
  app.view = view;
});
window.sidemind.onRequest((action) => app?.act(action));
window.sidemind.send({ type: 'ready' });
