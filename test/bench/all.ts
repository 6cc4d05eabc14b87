// `npm run bench`: measures the figures in docs/figures.md. Name a part to run only that one.
import { installTools, runChosen, runScript } from '../support/steps.ts';

runChosen({
  app(names) {
    installTools();
    runScript('test/bench/app.ts', ...names);
  },
  solver: () => runScript('test/bench/solver.ts'),
  reasons: () => runScript('test/bench/reasons.ts'),
  wrapper: () => runScript('test/bench/wrapper.ts'),
  hook() {
    installTools('shells');
    runScript('test/bench/hook.ts');
  },
  size() {
    runScript('build/package/dist.ts');
    runScript('test/bench/size.ts');
  },
});
