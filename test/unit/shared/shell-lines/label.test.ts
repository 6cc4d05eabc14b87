import { expect, test } from 'vitest';
import { labelOf, labelOfProcess } from '../../../../shared/shell-lines/label.ts';
import { parseLine } from '../../../../shared/shell-lines/line.ts';
import { identityOf, slowPipelinesOf, workersOf } from '../../../../shared/shell-lines/work.ts';

function workIn(text) {
  const line = parseLine(text);
  return line.pipelines[slowPipelinesOf(line)[0]];
}
const labelOfLine = (text) => labelOf(workersOf(workIn(text))[0].words);

test.each([
  ['npm run test:unit', 'npm run test:unit'],
  ['cargo build', 'cargo build'],
  ['make all', 'make all'],
  ['docker compose build', 'docker compose build'],
  ['time go build', 'go build'],
  ['sudo -u root nice -n 5 make "all"', 'make all'],
  ['cd api && cargo build --release', 'cargo build …'],
  ['make test 2>&1 | tee log', 'make test'],
  ['yes | ./scripts/deploy.sh>log', 'deploy.sh'],
  ['KEY=$(pass show key) make', 'make'],
  ['$RUN', 'command …'],
])('%s is shown as %s', (line, label) => expect(labelOfLine(line)).toBe(label));

test.each([
  ['nmcli wifi password swordfish', 'nmcli …'],
  ['sshpass -p swordfish ssh host', 'sshpass …'],
  ['TOKEN=swordfish ./deploy.sh swordfish', 'deploy.sh …'],
  ['git clone swordfish', 'git clone …'],
  ['cargo swordfish', 'cargo …'],
  ['just deploy swordfish', 'just deploy …'],
  ['npm run login swordfish', 'npm run login …'],
  ['make PASSWORD=swordfish', 'make …'],
  ['uv run --token swordfish pytest', 'uv …'],
  ['sudo -p swordfish make', 'make'],
  ['env -S swordfish', 'env …'],
  ['echo swordfish | docker login', 'docker …'],
  ['cat <<END | psql\nswordfish\nEND', 'psql'],
  ['# swordfish\nmake', 'make'],
])('%s is shown as %s, without its password', (line, label) => {
  expect(labelOfLine(line)).toBe(label);
});

test.each([
  [['/bin/sh', './deploy', 'swordfish'], 'deploy …'],
  [['python3', 'swordfish'], 'python3 …'],
])('the process %j is shown as %s', (args, label) => expect(labelOfProcess(args)).toBe(label));

test('every way of typing the same work has one identity, which is the plain line', () => {
  const same = [
    'make test',
    'time make test',
    'make test 2>&1 | tee log',
    'cd . && make "test" >x',
  ];
  expect(same.map((line) => identityOf(workIn(line)))).toEqual(same.map(() => 'make test'));
  const others = ['make', 'CC=clang make test', 'make test <a', 'cat a | make test', './make test'];
  expect(new Set(['make test', ...others].map((line) => identityOf(workIn(line)))).size).toBe(6);
});
