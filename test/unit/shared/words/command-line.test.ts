import { expect, test } from 'vitest';
import { labelOf } from '../../../../shared/words/command-line.ts';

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
