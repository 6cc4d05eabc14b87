// Runs the npm scripts that it is given at the same time, so that no core is idle. Fails if any does.
// The first prints as it goes. The others print afterwards, so that their lines do not mix.
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import spawn from 'cross-spawn';

async function runScript(name, stdio) {
  const child = spawn('npm', ['run', '--silent', name], { stdio });
  const pipes = [child.stdout, child.stderr].filter(Boolean);
  const printed = Promise.all(pipes.map((pipe) => text(pipe)));
  const [status] = await once(child, 'close');
  return { name, passed: status === 0, printed: (await printed).join('') };
}

const [first, ...others] = process.argv.slice(2);
const results = await Promise.all([
  runScript(first, 'inherit'),
  ...others.map((name) => runScript(name, 'pipe')),
]);
for (const { name, passed, printed } of results) {
  process.stdout.write(printed);
  console.log(`npm run ${name} ${passed ? 'passed' : 'FAILED'}`);
  if (!passed) process.exitCode = 1;
}
