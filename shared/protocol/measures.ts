/** In pixels at 100%. Main sizes the window from these, and the page has each as `--name`. */
export const MEASURES = {
  bar: 32,
  strip: 26,
  message: 45,
  footer: 29,
  peg: 30,
  gap: 6,
  /** The hidden code's row, which holds the notes. */
  notes: 46,
  'letter-row': 35,
  'digit-row': 29,
  spots: 53,
  keypad: 74,
} as const;
