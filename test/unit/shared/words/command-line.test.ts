import { expect, test } from 'vitest';
import { isIgnored, labelOf } from '../../../../shared/words/command-line.ts';

test.each([
  ['npm run build', 'npm run build'],
  ['npm run test:unit', 'npm run test:unit'],
  ['curl https://user:secret@example.com/x', 'curl …'],
  ['mysql -uroot -phunter2 shop', 'mysql …'],
  ['TOKEN="a b" ./scripts/deploy.sh staging', 'deploy.sh staging'],
  ['KEY=$(pass show key) make', 'make'],
  ['cd api && cargo build --release', 'cargo build …'],
  ['make | tee log', 'make …'],
  ['login admin:secret', 'login …'],
  ['echo "secret"', 'echo …'],
  ['deploy ghp_a1B2c3', 'deploy …'],
])('%s is shown as %s', (line, label) => expect(labelOf(line)).toBe(label));

test.each([
  'vim x',
  'sudo -u root /usr/bin/vim x',
  'sudo -i',
  'env A=1 ssh host',
  'git log | less',
  'python3',
  'bash -l',
  'sidemind run make',
  'sudo mine',
])('%s is ignored', (line) => expect(isIgnored(line, 'mine yours')).toBe(true));

test.each([
  'sudo make install',
  'python3 train.py',
  'curl x | sh',
  'git push',
  'mysql -e "select 1"',
  'ls | while read f; do gzip $f; done',
  'grep -r vim .',
])('%s is followed', (line) => expect(isIgnored(line)).toBe(false));
