// Loads every page's style sheet at start-up, although the pages' code is loaded later. The themes
// overrule these styles by coming after them, so a sheet that loaded late would overrule the themes.
import './page.css';

import.meta.glob('./*-page.css', { eager: true });
