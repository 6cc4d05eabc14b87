// Reads a proof's English as a literal-minded player would, and checks what each clause claims.
// It sees only the printed words, so a wrong wording fails, and so does one that it cannot read.
import { score } from '../../shared/rules/score.ts';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six'];
const ORDINALS = ['second', 'third', 'fourth', 'fifth', 'sixth'];

export function copies(pegs, symbol) {
  let count = 0;
  for (let i = 0; i < pegs.length; i++) if (pegs[i] === symbol) count++;
  return count;
}

const listOf = (item) => `(?:${item})(?:(?:, (?:${item}))* (?:and|or) (?:${item}))?`;
const itemsOf = (text) => text.split(/, | and | or /);
const numberOf = (word) => (word === 'none' ? 0 : NUMBERS.indexOf(word));
const NUMBER = `none|${NUMBERS.join('|')}`;
const SYMBOL = '[A-J\\d]';

/** "B" says only that B is there. "Two Bs" says two, and no more. */
function pegsOf(text) {
  const [, atLeast, word, symbol] = /^(at least )?(?:(\w+) )?(\w)s?$/.exec(text);
  return { symbol, count: word ? numberOf(word) : 1, isExact: Boolean(word) && !atLeast };
}

function copyOf(text) {
  return { symbol: text.at(-1), count: ORDINALS.indexOf(text.split(' ')[1]) + 2 };
}

function amountOf(text) {
  const [, word, measure] = /(\w+) (black|white|square)/.exec(text);
  return { count: numberOf(word), measure };
}

const each = (read) => (text) => itemsOf(text).map(read);

/** What each blank in a clause matches, and how it is read. Rows and positions count from zero. */
const BLANKS = {
  symbol: [SYMBOL, (text) => text],
  symbols: [listOf(SYMBOL), itemsOf],
  index: ['\\d+', (text) => text - 1],
  indexes: [listOf('\\d+'), each((text) => text - 1)],
  number: [NUMBER, numberOf],
  ordinal: [ORDINALS.join('|'), (word) => ORDINALS.indexOf(word) + 2],
  pegs: [listOf(`(?:at least )?(?:${NUMBER}) ${SYMBOL}s|${SYMBOL}`), each(pegsOf)],
  copies: [listOf(`(?:a (?:${ORDINALS.join('|')}) )?${SYMBOL}`), each(copyOf)],
  amount: [`(?:${NUMBER}) (?:black|white|square)s?`, amountOf],
  codes: [listOf(`${SYMBOL}{3,6}`), itemsOf],
};

function reader(template, claim) {
  const reads = [];
  const source = template.replace(/<(\w+)>/g, (_, name) => {
    reads.push(BLANKS[name][1]);
    return `(${BLANKS[name][0]})`;
  });
  return { source, reads, claim, whole: new RegExp(`^${source}$`) };
}

const readers = (table) => Object.entries(table).map((entry) => reader(...entry));

/** The claim that a clause makes, if it is one of these. */
function read(table, text, proof) {
  for (const { whole, reads, claim } of table) {
    const match = whole.exec(text);
    if (match) return claim(proof, ...reads.map((each, i) => each(match[i + 1])));
  }
  return undefined;
}

const total = (pegs) => pegs.reduce((sum, { count }) => sum + count, 0);
const countIn = (pegs, symbol) => total(pegs.filter((peg) => peg.symbol === symbol));
const hasCopy = (code, { symbol, count }) => copies(code, symbol) >= count;
const has = (code, pegs) =>
  pegs.every((peg) => (peg.isExact ? copies(code, peg.symbol) === peg.count : hasCopy(code, peg)));
const isMadeOf = (code, pegs) =>
  total(pegs) === code.length && pegs.every((peg) => hasCopy(code, peg));
const measured = (clue, measure) => clue[measure] ?? clue.black + clue.white;
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

function blacksOf(code, guess) {
  const positions = [];
  for (let i = 0; i < code.length; i++) if (code[i] === guess[i]) positions.push(i);
  return positions;
}

/** The same as `score`, and quick enough for millions of codes. */
function clueOf(code, guess, rule) {
  if (rule !== 'standard') return score(code, guess, rule);
  let black = 0;
  let squares = 0;
  for (let i = 0; i < guess.length; i++) {
    if (code[i] === guess[i]) black++;
    if (guess.indexOf(guess[i]) < i) continue;
    squares += Math.min(copies(code, guess[i]), copies(guess, guess[i]));
  }
  return { black, white: squares - black };
}

/** How many squares of a sort the pegs with one symbol earn. */
function earnedBy(symbol, code, guess, measure) {
  const black = blacksOf(code, guess).filter((i) => guess[i] === symbol).length;
  const square = Math.min(copies(code, symbol), copies(guess, symbol));
  return measured({ black, white: square - black }, measure);
}

/** A proof as far as it has been read. "Its", "there" and "them" refer to what was last named. */
class Proof {
  constructor(board, rows, known) {
    Object.assign(this, { board, rows, known, choices: [] });
  }

  named(row) {
    this.row = row;
    return this.rows[row];
  }

  guess = (row) => this.named(row).guess;
  given = (row, measure = 'square') => measured(this.named(row).clue, measure);
  earns = (code, row, measure = 'square') => measured(this.clueFor(code, row), measure);
  fits = (code, row) => {
    const { black, white } = this.clueFor(code, row);
    return black === this.rows[row].clue.black && white === this.rows[row].clue.white;
  };
  clueFor = (code, row) => clueOf(code, this.rows[row].guess, this.board.clues);
  isGiven = (row, { count, measure }) => this.given(row, measure) === count;
  /** These pegs of the row each earn a square. */
  allEarn = (code, row, pegs, measure = 'square') =>
    pegs.every(({ symbol, count }) => earnedBy(symbol, code, this.guess(row), measure) >= count);
  /** No other peg of the row earns one. */
  onlyEarn = (code, row, pegs, measure = 'square') =>
    [...this.guess(row)].every(
      (symbol) => earnedBy(symbol, code, this.guess(row), measure) <= countIn(pegs, symbol),
    );
  blacksApart = (code, row) =>
    blacksOf(code, this.guess(row)).filter((i) => !this.shared.includes(i)).length;
  lead = ([a, b], row) => this.given(row, 'black') - this.given(row === a ? b : a, 'black');

  matchIn([a, b]) {
    this.shared = blacksOf(this.guess(a), this.guess(b));
    return this.shared;
  }

  differOnlyIn(rows, position) {
    const shared = this.matchIn(rows);
    return shared.length === this.board.positions - 1 && !shared.includes(position);
  }

  choose(row, count, list) {
    this.choices = [this.choices.at(-1), { count, list }];
    return (code) =>
      !this.fits(code, row) || list.filter((copy) => hasCopy(code, copy)).length === count;
  }

  isChange(removed, added, rise) {
    const [from, to] = this.choices;
    const keys = (list) => list.map(({ symbol, count }) => symbol + count).sort();
    const isSameList = isSame(keys([...from.list, ...added]), keys([...to.list, ...removed]));
    return isSameList && to.count - from.count === rise;
  }

  addUp(rows, { count }, isPossible) {
    this.added = count;
    const symbols = rows.flatMap((row) => [...new Set(this.guess(row))]);
    const shared = symbols.filter((symbol, i) => symbols.indexOf(symbol) < i);
    if (rows.reduce((sum, row) => sum + this.given(row), 0) !== count) return false;
    return (code) => !shared.some((symbol) => isPossible(code, symbol));
  }

  fill(squares, pegs, all) {
    const isWhole = all === this.board.positions && squares + total(pegs) === all;
    return isWhole && ((code) => pegs.every((peg) => hasCopy(code, peg)));
  }

  madeOf(pegs) {
    this.pegs = pegs;
    return (code) => isMadeOf(code, pegs);
  }

  /** The symbol is settled in just so many positions, and the code has no more of it. */
  placed(symbol, count) {
    const all = [...Array(this.board.positions).keys()];
    this.places = all.filter((i) => this.known.every((code) => code[i] === symbol));
    return (code) => this.places.length === count && copies(code, symbol) === count;
  }
}

// A claim is true or false of the rows, or is a test for a code.
const FACTS = readers({
  'positions? <indexes> (?:is|are) <symbols>': (_, positions, symbols) => (code) =>
    positions.every((position, i) => code[position] === symbols[symbols.length > 1 ? i : 0]),
  'position <index> is not <symbols>': (_, position, symbols) => (code) =>
    !symbols.includes(code[position]),
  '<symbol> is not in position <indexes>': (_, symbol, positions) => (code) =>
    positions.every((position) => code[position] !== symbol),
  'the code has <pegs>': (_, pegs) => (code) => has(code, pegs),
  '<symbols> (?:is|are) out': (_, symbols) => (code) =>
    !symbols.some((symbol) => code.includes(symbol)),
  'there is no <ordinal> <symbols>': (_, copy, symbols) => (code) =>
    symbols.every((symbol) => copies(code, symbol) < copy),
  '<symbol> is in no other position': (p, symbol) => (code) =>
    [...code].every((peg, i) => peg !== symbol || p.places.includes(i)),
  '<symbol> is in position <indexes> or nowhere': (_, symbol, positions) => (code) =>
    [...code].every((peg, i) => peg !== symbol || positions.includes(i)),
  'the code has (?:nothing else|them all)': (p) => (code) => isMadeOf(code, p.pegs),
  'none of its pegs is in the right place': (p) => (code) => p.earns(code, p.row, 'black') === 0,
  'its other pegs are not black': (p) => (code) =>
    blacksOf(code, p.guess(p.row)).every((i) => p.places.includes(i)),
  'only <symbol> for position <index>': (_, symbol, position) => (code) =>
    code[position] === symbol,
});

function blacksGiven(p, positions, row, count) {
  p.places = positions;
  if (p.given(row, 'black') !== count || positions.length !== count) return false;
  return (code) => positions.every((i) => code[i] === p.guess(row)[i]);
}

/** No more than `count` of the positions that `counts` can hold a black, over all the codes. */
function fewCanBeBlack(p, row, count, counts = () => true) {
  const possible = new Set(p.known.flatMap((code) => blacksOf(code, p.guess(row))));
  return [...possible].filter(counts).length <= count;
}

function lastPlaces(p, symbol, count, places) {
  const possible = new Set(p.known.flatMap((code) => blacksOf(code, symbol.repeat(code.length))));
  return possible.size <= places && ((code) => copies(code, symbol) === count);
}

const squaresTaken = (p, row, count, pegs) =>
  p.given(row) === count && total(pegs) === count && ((code) => p.allEarn(code, row, pegs));
const earnsAtMost = (p, symbol, count, row, most) => (code) =>
  copies(code, symbol) > count || p.earns(code, row) <= most;
const earnsAtLeast = (p, symbol, count, row, least) => (code) =>
  copies(code, symbol) < count || p.earns(code, row) >= least;
const noWhites = (p, row, claim) => p.given(row, 'white') === 0 && claim;

/** These must hold for every code that the sentences before them allow. */
const PREMISES = readers({
  '<symbol> is in the code and has only one place left': (p, symbol) => lastPlaces(p, symbol, 1, 1),
  'The code has <number> <symbol>s and only <number> places left for them': (p, n, s, places) =>
    lastPlaces(p, s, n, places),
  'One <symbol> is placed and there is no second \\1': (p, symbol) => p.placed(symbol, 1),
  'We have placed <number> <symbol>s and there is no <ordinal> \\2': (p, count, symbol, copy) =>
    copy === count + 1 && p.placed(symbol, count),
  '<symbol> is placed and the code has no repeats': (p, symbol) =>
    !p.board.repeats && p.placed(symbol, 1),
  'The whole code is made of <pegs>': (p, pegs) => p.madeOf(pegs),
  'Only <pegs> are left to fill the code': (p, pegs) => p.madeOf(pegs),
  'Row <index> (?:earned|has) <amount>': (p, row, amount) => p.isGiven(row, amount),
  'Position <indexes> gives row <index> its only black': (p, positions, row) =>
    blacksGiven(p, positions, row, 1),
  'Positions <indexes> give row <index> its <number> blacks': blacksGiven,
  'Only one peg of row <index> can still earn its black': (p, row) =>
    p.given(row, 'black') === 1 && fewCanBeBlack(p, row, 1),
  'Only <number> pegs of row <index> can still earn its <number> blacks': (p, pegs, row, count) =>
    p.given(row, 'black') === count && fewCanBeBlack(p, row, pegs),
  'Row <index>’s only square is taken by <pegs>': (p, row, pegs) => squaresTaken(p, row, 1, pegs),
  'Row <index>’s <number> squares are taken by <pegs>': squaresTaken,
  'Only <pegs> can earn row <index>’s <amount>': (p, pegs, row, amount) =>
    p.isGiven(row, amount) && ((code) => p.onlyEarn(code, row, pegs)),
  'Every peg of row <index> earned a square': (p, row) => p.given(row) === p.board.positions,
  'Without <symbol>, no peg of row <index> could earn a square': (p, symbol, row) =>
    earnsAtMost(p, symbol, 0, row, 0),
  'Without <symbol>, row <index> could earn only <number> squares?': (p, symbol, row, most) =>
    earnsAtMost(p, symbol, 0, row, most),
  'With only <number> <symbol>s?, row <index> could earn only <number> squares?': (p, n, s, r, m) =>
    earnsAtMost(p, s, n, r, m),
  'With <symbol> in the code, row <index> would earn at least <number> squares?': (p, s, r, n) =>
    earnsAtLeast(p, s, 1, r, n),
  'With <number> <symbol>s, row <index> would earn at least <number> squares?': (p, n, s, r, m) =>
    earnsAtLeast(p, s, n, r, m),
  'Row <index> has no whites and its <pegs> cannot be black': (p, row, pegs) =>
    noWhites(p, row, (code) =>
      pegs.every(({ symbol }) => earnedBy(symbol, code, p.guess(row), 'black') === 0),
    ),
  'Row <index> has no whites and the code has <pegs>': (p, row, pegs) =>
    noWhites(p, row, (code) => has(code, pegs)),
  'Row <index> has no whites and only <number> of its <symbol>s can be black': (p, row, n, s) =>
    noWhites(
      p,
      row,
      fewCanBeBlack(p, row, n, (i) => p.guess(row)[i] === s),
    ),
  'Row <index> has no whites and there is no <ordinal> <symbol> to go elsewhere': (p, row, n, s) =>
    noWhites(p, row, (code) => copies(code, s) < n),
  'Row <index>’s <amount>, plus <pegs>, account for all <number> pegs': (p, row, amount, pegs, n) =>
    p.isGiven(row, amount) && p.fill(amount.count, pegs, n),
  'Rows <indexes> share no (?:letter|digit) and earn <amount>': (p, rows, amount) =>
    p.addUp(rows, amount, () => true),
  'Rows <indexes> share no possible (?:letter|digit) and earn <amount>': (p, rows, amount) =>
    p.addUp(rows, amount, (code, symbol) => code.includes(symbol)),
  'With <pegs>, that accounts for all <number> pegs': (p, pegs, all) => p.fill(p.added, pegs, all),
  'By row <index>, the code has exactly <number> of these: <copies>': (p, row, count, list) =>
    p.choose(row, count, list),
  'The code has <pegs>, which explains <number> of row <index>’s squares': (p, pegs, n, row) =>
    p.given(row) >= n && total(pegs) === n && ((c) => has(c, pegs) && p.allEarn(c, row, pegs)),
  'So the code also has exactly <number> of these: <copies>': (p, count, list) =>
    p.choose(p.row, count, list),
  'Adding <copies> to the list does not raise the count': (p, added) => p.isChange([], added, 0),
  'Adding <copies> to the list raises the count by <number>': (p, added, rise) =>
    p.isChange([], added, rise),
  'Swapping <copies> for <copies> raises the count by <number>': (p, lost, added, rise) =>
    p.isChange(lost, added, rise),
  'Rows <indexes> differ only in position <index> and tie on blacks': (p, rows, position) =>
    p.differOnlyIn(rows, position) && p.lead(rows, rows[0]) === 0,
  'Rows <indexes> differ only in position <index> and row <index> has one more black': (
    p,
    rows,
    position,
    row,
  ) => p.differOnlyIn(rows, position) && p.lead(rows, row) === 1,
  'Rows <indexes> match in positions? <indexes>, and tie on blacks': (p, rows, positions) =>
    isSame(p.matchIn(rows), positions) && p.lead(rows, rows[0]) === 0,
  'Rows <indexes> match in positions? <indexes>, but row <index> leads by <number> on blacks': (
    p,
    rows,
    positions,
    row,
    lead,
  ) => isSame(p.matchIn(rows), positions) && p.lead(rows, row) === lead,
  'Row <index> has no black in the other positions': (p, row) => {
    p.compared = row;
    return (code) => p.blacksApart(code, row) === 0;
  },
  'Then row <index> has none there either': (p, row) => (code) =>
    !p.fits(code, row) || !p.fits(code, p.compared) || p.blacksApart(code, row) === 0,
  'In the other positions, only <number> pegs? of row <index> can be black': (p, count, row) =>
    fewCanBeBlack(p, row, count, (i) => !p.shared.includes(i)),
  'Then row <index> would get <amount> from <pegs>, but it has (?:only )?<number>': (
    p,
    row,
    { count, measure },
    pegs,
    actual,
  ) =>
    p.given(row, measure) === actual &&
    total(pegs) === count &&
    ((code) => p.allEarn(code, row, pegs, measure)),
  'Then <copies> would be in the code, and could not be black in row <index>':
    (p, list, row) => (code) =>
      list.every(
        (copy) =>
          hasCopy(code, copy) && earnedBy(copy.symbol, code, p.guess(row), 'black') < copy.count,
      ),
  'So row <index> would get at least <amount>, but it has (?:only )?<number>': (p, row, a, n) =>
    p.given(row, a.measure) === n && ((code) => p.earns(code, row, a.measure) >= a.count),
  'Then row <index> could get only <amount>, from <pegs>, but it has <number>': (
    p,
    row,
    { count, measure },
    pegs,
    actual,
  ) =>
    p.given(row, measure) === actual &&
    total(pegs) === count &&
    ((code) => p.onlyEarn(code, row, pegs, measure)),
  'Then no peg is left to give row <index> its <amount>': (p, row, amount) =>
    p.isGiven(row, amount) && ((code) => p.earns(code, row, amount.measure) === 0),
  'Then nothing is left for position <index>': (p, position) =>
    p.known.length === 0 && p.notes.positions[position] === '',
  'Then the code needs <pegs>, but the notes allow (?:only )?<number>': (p, [peg], room) =>
    !peg.isExact && p.known.length === 0 && isSame(p.notes.counts[peg.symbol], [peg.count, room]),
  'Then the code needs <pegs>, but it has only <number> pegs': (p, pegs, all) =>
    all === p.board.positions &&
    total(pegs) > all &&
    pegs.every((peg) => !peg.isExact && p.notes.counts[peg.symbol][0] === peg.count),
});

/** Reads clauses that are joined by commas. A list within a clause has commas too. */
function readFacts(text, proof) {
  const whole = read(FACTS, text, proof);
  if (whole) return whole;
  for (const { index, 0: joint } of text.matchAll(/, and |, | and (?=only)/g)) {
    const first = read(FACTS, text.slice(0, index), proof);
    const rest = first && readFacts(text.slice(index + joint.length), proof);
    if (rest) return (code) => first(code) && rest(code);
  }
  return undefined;
}

/** What is wrong with a claim about these codes, if anything. */
function faultIn(claim, codes) {
  if (claim === undefined) return 'no claim is known for these words';
  if (typeof claim === 'boolean') return claim ? undefined : 'it is false';
  const code = codes.find((each) => !claim(each));
  return code && `it is false of ${code}`;
}

/** A conclusion must follow from the sentences before it, and the rows that it points at. */
function conclude(proof, text, rows) {
  const claim = readFacts(text, proof);
  if (!claim) return faultIn(claim);
  const lost = proof.known.filter((code) => !claim(code));
  proof.known = proof.known.filter(claim);
  return faultIn((code) => !rows.every((row) => proof.fits(code, row)), lost);
}

function suppose(proof, text) {
  const claim = readFacts(text, proof);
  if (!claim) return faultIn(claim);
  proof.otherwise = proof.known.filter((code) => !claim(code));
  proof.known = proof.known.filter(claim);
  proof.supposed = proof.known;
  return undefined;
}

const fitsAll = (proof, code) => proof.rows.every((_, row) => proof.fits(code, row));

/** What is concluded must cover every case but the one that was supposed. */
function dropSupposition(proof, text) {
  proof.known = proof.otherwise;
  return faultIn((code) => !fitsAll(proof, code), proof.supposed) ?? conclude(proof, text, []);
}

function listCases(proof, text) {
  proof.known = proof.known.filter((code) => fitsAll(proof, code));
  return faultIn(isSame(itemsOf(text).sort(), proof.known.toSorted()));
}

const CASES = 'No simple step is left\\. Trying every code shows that';

/** Sentences that are more than one premise. Each is given its parts, and then the rows. */
const SENTENCES = [
  [/^Suppose (.*)$/, suppose],
  [/^That cannot be, so (.*)$/, dropSupposition],
  [new RegExp(`^${CASES} only (.*) fits?$`), listCases],
  [new RegExp(`^${CASES} (.*)$`), conclude],
  [/^(?:That leaves|With one (?:letter|digit) left in each,) (.*)$/, conclude],
  [/^So (.*)$/, conclude],
  [
    /^(.*), so (.*)$/,
    (proof, reason, facts, rows) =>
      faultIn(read(PREMISES, reason, proof), proof.known) ?? conclude(proof, facts, rows),
  ],
];

function faultInSentence(proof, text, rows) {
  const premise = read(PREMISES, text, proof);
  if (premise !== undefined) return faultIn(premise, proof.known);
  for (const [pattern, check] of SENTENCES) {
    const match = pattern.exec(text);
    if (match) return check(proof, ...match.slice(1), rows);
  }
  return faultIn(undefined);
}

/**
 * The first sentence that claims too much, and why. `known` are the codes allowed at the start.
 * No code fits both the rows and a supposition, so checking only the codes that fit would pass
 * anything there. Each claim is checked against all that the words so far allow, which is more.
 */
export function falseSentence(board, rows, known, lines) {
  const proof = new Proof(board, rows, known);
  for (const { text, rows: used = [], supposed } of lines) {
    proof.notes = supposed;
    const fault = faultInSentence(proof, text.slice(0, -1), used);
    if (fault) return `“${text}”: ${fault}`;
  }
  return undefined;
}
