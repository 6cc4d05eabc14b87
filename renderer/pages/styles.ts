// The pages' code loads after the first screen, but their styles load with it. A style sheet that
// came later would overrule the themes.
import './page.css';

import.meta.glob('./*-page.css', { eager: true });
