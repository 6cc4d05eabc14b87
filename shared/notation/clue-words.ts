// Clues in words, such as "1 black, 0 white", "no bulls and one cow" or "black: 1".
import { InputError } from '../base/input-error.ts';
import { quote } from '../base/text.ts';
import type { Clue } from '../rules/score.ts';
import { folded, withPlainPunctuation, WRAPPERS } from './typed-text.ts';

type Colour = keyof Clue;

const NUMBERS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six'];
/** Words that add nothing, as in "1 black peg and 2 white pegs". */
const FILLER = /^(?:and|pegs?|pins?|squares?)$/;

/** What a word stands for: a colour, a count, or nothing that belongs in a clue. */
function meaningOf(word: string): Colour | number | undefined {
  if (/^(?:b|blacks?|bulls?)$/.test(word)) return 'black';
  if (/^(?:w|c|whites?|cows?)$/.test(word)) return 'white';
  if (/^\d$/.test(word)) return Number(word);
  if (word === 'no' || word === 'none') return 0;
  return NUMBERS.includes(word) ? NUMBERS.indexOf(word) : undefined;
}

function wordsOf(text: string): string[] {
  const plain = folded(withPlainPunctuation(text)).replace(WRAPPERS, ' ');
  // A word is a run of letters, a run of digits, or any one character that is not a separator.
  // A dash or a dot right before a number is part of it, so that -1 and .5 are refused.
  const words = plain.match(/\p{L}+|(?<!\p{L})[-.]\d+|\d+|[^\s,.:/&+|\-–]/gu) ?? [];
  return words.filter((word) => !FILLER.test(word));
}

/** Returns nothing if the text is not in such words, and refuses words that could mean two things. */
export function parseClueWords(text: string): Clue | undefined {
  const words = wordsOf(text);
  if (/^(?:none|nothing|no)$/.test(words.join(' '))) return { black: 0, white: 0 };
  const meanings = words.map(meaningOf);
  const colours = meanings.filter((meaning) => typeof meaning === 'string');
  const counts = meanings.filter((meaning) => typeof meaning === 'number');
  if (meanings.includes(undefined) || colours.length === 0) return undefined;
  // Initials count only with both colours and a number: "2 B" may mean either colour, and "B W" may be a code.
  const hasWholeWord = words.some((word) => /^(?:black|bull|white|cow)/.test(word));
  if (!hasWholeWord && (colours.length < 2 || counts.length === 0)) return undefined;

  const clue = { black: 0, white: 0 };
  if (counts.length === 0 && !words.some((word) => word.endsWith('s'))) {
    // A word for each square, as in "black white white".
    for (const colour of colours) clue[colour]++;
    return clue;
  }
  // Counts and colours must take turns, as in "1 black 2 white" or "black 1 white 2".
  const alternates = meanings.every((meaning, i) => typeof meaning !== typeof meanings[i - 1]);
  if (!alternates || counts.length !== colours.length) {
    throw new InputError(
      `${quote(text)} is not a clue: each colour needs one number, as in 1 black 2 white.`,
    );
  }
  for (const [i, colour] of colours.entries()) {
    if (colours.indexOf(colour) < i) {
      throw new InputError(`${quote(text)} is not a clue: it counts the ${colour}s twice.`);
    }
    clue[colour] = counts[i]!;
  }
  return clue;
}
