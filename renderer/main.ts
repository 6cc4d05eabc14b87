// The board's page starts here.
import type { Bridge } from '../shared/protocol/bridge.ts';
import { MEASURES } from '../shared/protocol/measures.ts';
import './ui/tokens.css';
import { showIn } from './ui/page-language.ts';
import { SidemindApp } from './shell/sidemind-app.ts';
// Themes come last, as they overrule the components' own styles.
import './ui/workbench.css';
import './ui/high-contrast.css';
import './ui/languages.css';

declare global {
  interface Window {
    /** Put there by electron/preload.ts. */
    readonly sidemind: Bridge;
  }
}

const root = document.documentElement;
for (const [name, pixels] of Object.entries(MEASURES)) {
  root.style.setProperty(`--${name}`, `${pixels}px`);
}

const app = new SidemindApp();
window.sidemind.onView((view, answer) => {
  if (view.translation) showIn(view.translation);
  root.dataset.theme = view.settings.theme;
  root.dataset.keyboard = view.hasKeyboard ? 'here' : 'away';
  app.receiveView(view, answer);
  // There is nothing to draw before the first view.
  if (!app.isConnected) document.body.append(app);
});
window.sidemind.onRequest((request) => app.receiveRequest(request));
window.sidemind.send({ type: 'ready' });
