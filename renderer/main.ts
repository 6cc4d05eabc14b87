import type { Bridge } from '../shared/protocol/bridge.ts';
import { MEASURES } from '../shared/protocol/measures.ts';
import './ui/tokens.css';
import { SidemindApp } from './shell/sidemind-app.ts';
// Themes come last, as they overrule the components' own styles.
import './ui/workbench.css';
import './ui/high-contrast.css';

declare global {
  interface Window {
    readonly sidemind: Bridge;
  }
}

const { style, dataset } = document.documentElement;
for (const [name, pixels] of Object.entries(MEASURES))
  style.setProperty(`--${name}`, `${pixels}px`);

let app: SidemindApp | undefined;
window.sidemind.onView((view) => {
  dataset.theme = view.settings.theme;
  dataset.keyboard = view.hasKeyboard ? 'here' : 'away';
  app ??= document.body.appendChild(new SidemindApp());
  app.view = view;
});
window.sidemind.onRequest((request) => app?.act(request));
window.sidemind.send({ type: 'ready' });
