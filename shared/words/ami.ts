// Ami's remarks. She sees only what the player sees, so she cannot give anything away.
import { hashText } from '../base/text.ts';
import type { Board } from '../rules/board.ts';
import { type Clue, type Row, sameClue } from '../rules/score.ts';

interface Moment {
  readonly clue: Clue;
  /** Squares of either colour. */
  readonly found: number;
  readonly earlier: readonly Clue[];
  readonly positions: number;
  readonly triesLeft: number;
  /** Under the 1994 rule, squares do not stand for the code's symbols one for one. */
  readonly standard: boolean;
}

const squares = ({ black, white }: Clue): number => black + white;
const won = ({ clue, positions }: Moment): boolean => clue.black === positions;
const beats = (earlier: readonly Clue[], test: (clue: Clue) => boolean): boolean =>
  earlier.length > 0 && earlier.every(test);

/** The first situation that holds and has an unused line speaks. */
export const SITUATIONS: readonly [holds: (moment: Moment) => boolean, lines: string[]][] = [
  [
    (m) => won(m) && m.earlier.length === 0,
    ['First try! I shall be checking my sleeves for mirrors.'],
  ],
  [
    (m) => won(m) && m.triesLeft === 0,
    [
      'On the very last try. You do enjoy a bit of theatre.',
      'Got it, with nothing to spare. My poor chips!',
    ],
  ],
  [
    (m) => won(m) && m.earlier.length < 4,
    [
      'Cracked already? I had barely finished hiding it.',
      'That was quick. I must find a better hiding place.',
    ],
  ],
  [
    won,
    [
      'That is the one. Nicely reasoned!',
      'All black. I do love a tidy ending.',
      'Cracked! I never doubted you. Well, hardly.',
    ],
  ],
  [
    (m) => m.triesLeft === 0,
    [
      'Out of tries, but not of talent. Here is what I hid.',
      'This one got away. Have a look, then get even.',
    ],
  ],
  [
    (m) => m.triesLeft === 1,
    [
      'One try left. Take your time; I have all day.',
      'Last try coming up. Read every row once more.',
    ],
  ],
  [
    (m) => m.standard && m.clue.white === m.positions,
    [
      'All the right guests, and every one in the wrong chair.',
      'Everything is white. Time to move the furniture.',
    ],
  ],
  [
    (m) => m.standard && m.found === m.positions,
    ['A square for every peg. Now for the seating plan.'],
  ],
  [(m) => m.found === m.positions, ['The box is full. It only wants a little more black.']],
  [
    (m) => m.clue.black === m.positions - 1,
    [
      'All but one in place. I am starting to feel nervous.',
      'Just one peg is wrong. I could not possibly say which.',
      'One short of the lot. So close I can hear it.',
    ],
  ],
  [
    (m) => m.found === 0,
    [
      'Not a single square. Think of all you can cross off!',
      'An empty box, and a very informative one.',
      'Nothing at all. Knowing what it isn’t counts too.',
    ],
  ],
  [
    (m) => m.earlier.slice(-1).some((last) => sameClue(last, m.clue)),
    [
      'That clue again. Compare the two rows and see why.',
      'Same answer as last time. I am nothing if not steady.',
    ],
  ],
  [
    (m) => beats(m.earlier, ({ black }) => m.clue.black > black),
    ['Your most black squares yet. Warmer!', 'More in place than ever before. Do go on.'],
  ],
  [
    (m) => beats(m.earlier, (clue) => m.found > squares(clue)),
    [
      'Your fullest box so far. Something is working.',
      'More squares than any row before. I noticed.',
    ],
  ],
  [(m) => m.triesLeft === 2, ['Two tries left. Plenty, for someone like you.']],
  [
    (m) => m.earlier.slice(-1).some((last) => m.found < squares(last)),
    [
      'Fewer squares than last time. That is a clue in itself.',
      'The box got emptier, and you got wiser.',
    ],
  ],
  [
    (m) => m.clue.black === 0 && m.found > 0,
    ['Only white: right idea, wrong address.', 'Nothing in place this time, but you have a lead.'],
  ],
  [
    (m) => m.standard && m.clue.white === 0 && m.found > 0,
    ['Black and no white. What you have, you have in place.'],
  ],
  [(m) => m.clue.white === 0 && m.found > 0, ['No whites to shuffle. How very neat of you.']],
  [
    (m) => m.clue.black > 0 && m.clue.white > 0,
    [
      'Some settled, some still wandering about.',
      'Black and white together. Very smart, like a piano.',
    ],
  ],
  // Enough for the longest game, whatever its clues.
  [
    () => true,
    [
      'Noted. My face gives nothing away; I haven’t one.',
      'Another row for the case file.',
      'I can almost hear you thinking.',
      'No hurry. The code is going nowhere.',
      'Every clue I give is true. It is my one vice.',
      'The older rows are still worth a look, you know.',
      'This beats watching a progress bar.',
      'I would whistle innocently, if I had lips.',
      'Detectives have managed on less.',
      'Patience is a fine tool, and you hold it well.',
      'I am enjoying this. Is that wrong of me?',
      'A sip of tea often helps at this point.',
      'You ask such interesting questions.',
      'Still here, still guarding my little secret.',
    ],
  ],
];

/** One remark for each row, none twice. The seed varies them from game to game. */
export function amiRemarks(
  { positions, tries, clues }: Board,
  rows: readonly Row[],
  seed: string,
): string[] {
  const remarks: string[] = [];
  rows.forEach(({ clue }, index) => {
    const earlier = rows.slice(0, index).map((row) => row.clue);
    const moment = {
      clue,
      found: squares(clue),
      earlier,
      positions,
      triesLeft: tries - index - 1,
      standard: clues === 'standard',
    };
    const fresh = SITUATIONS.filter(([holds]) => holds(moment))
      .map(([, lines]) => lines.filter((line) => !remarks.includes(line)))
      .find((lines) => lines.length > 0);
    remarks.push(fresh?.[hashText(`${seed} ${index}`) % fresh.length] ?? '');
  });
  return remarks;
}
