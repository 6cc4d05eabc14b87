/**
 * The named ways of reasoning, easiest first. These IDs are in the command's JSON and in stored
 * results, so they never change.
 */
export const TECHNIQUES = [
  'empty-row',
  'count-blacks',
  'count-squares',
  'no-whites',
  'add-rows',
  'one-of',
  'compare-rows',
  'suppose',
] as const;

export type Technique = (typeof TECHNIQUES)[number];

/**
 * `elimination` uses the notes and no row. `cases` is the last resort, which tries every code. No
 * puzzle that is dealt needs it.
 */
export type StepTechnique = Technique | 'elimination' | 'cases';

/** How hard a technique is: its place in the list. */
export function tierOf(technique: StepTechnique): number {
  if (technique === 'elimination') return 0;
  return technique === 'cases' ? TECHNIQUES.length : TECHNIQUES.indexOf(technique);
}
