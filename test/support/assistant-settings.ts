import { readFileSync } from 'node:fs';

/** The settings that the manual gives under this heading, so that the tests run what users paste. */
export function documentedSettings(heading) {
  const manual = readFileSync(new URL('../../docs/assistants.md', import.meta.url), 'utf8');
  const [, section] = manual.split(`\n## ${heading}\n`);
  return JSON.parse(/```json\n(.*?)```/s.exec(section)[1]);
}
