// The notes in the form that the search uses. It copies them thousands of times, so a symbol is its
// index in the alphabet, and each position has a bit for every symbol that is still allowed there.
import { alphabet, type Board } from '../../rules/board.ts';
import { type Fact, type Notes, openNotes, type Range } from '../../rules/notes.ts';

export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

function bitsIn(mask: number): number {
  let bits = 0;
  for (let rest = mask; rest > 0; rest &= rest - 1) bits++;
  return bits;
}

export class Grid {
  readonly board: Board;
  readonly symbols: string;
  readonly #allowed: number[];
  /** The least and the most copies of each symbol. */
  readonly least: number[];
  readonly most: number[];

  private constructor(
    board: Board,
    symbols: string,
    allowed: number[],
    least: number[],
    most: number[],
  ) {
    this.board = board;
    this.symbols = symbols;
    this.#allowed = allowed;
    this.least = least;
    this.most = most;
  }

  static from(board: Board, notes: Notes = openNotes(board)): Grid {
    const symbols = alphabet(board);
    const maskOf = (allowed: string): number =>
      sum([...allowed].map((symbol) => 1 << symbols.indexOf(symbol)));
    const ranges = [...symbols].map((symbol) => notes.counts[symbol]!);
    const least = ranges.map((range) => range[0]);
    const most = ranges.map((range) => range[1]);
    // `with` makes the positions and the counts agree, even when it adds no fact.
    return new Grid(board, symbols, notes.positions.map(maskOf), least, most).with([]);
  }

  toNotes(): Notes {
    const symbols = [...this.symbols];
    const positions = this.#allowed.map((_, position) =>
      symbols.filter((_symbol, index) => this.allows(index, position)).join(''),
    );
    const counts = symbols.map((symbol, i): [string, Range] => [
      symbol,
      [this.least[i]!, this.most[i]!],
    ]);
    return { positions, counts: Object.fromEntries(counts) };
  }

  allows(symbol: number, position: number): boolean {
    return (this.#allowed[position]! & (1 << symbol)) !== 0;
  }

  isSettled(symbol: number, position: number): boolean {
    return this.#allowed[position] === 1 << symbol;
  }

  /** How many symbols a position still allows. */
  choicesAt(position: number): number {
    return bitsIn(this.#allowed[position]!);
  }

  /** In how many positions a symbol is still allowed. */
  placesFor(symbol: number): number {
    let places = 0;
    for (const mask of this.#allowed) places += (mask >> symbol) & 1;
    return places;
  }

  /** In how many positions a symbol is the only one allowed. */
  settledCopies(symbol: number): number {
    let copies = 0;
    for (const mask of this.#allowed) if (mask === 1 << symbol) copies++;
    return copies;
  }

  knows(fact: Fact): boolean {
    const symbol = this.symbols.indexOf(fact.symbol);
    switch (fact.type) {
      case 'is':
        return this.isSettled(symbol, fact.position);
      case 'is-not':
        return !this.allows(symbol, fact.position);
      case 'least':
        return this.least[symbol]! >= fact.count;
      case 'most':
        return this.most[symbol]! <= fact.count;
    }
  }

  /** Whether it knows all that `goal` does of the positions, and of which symbols are in. */
  reaches(goal: Grid): boolean {
    return (
      this.#allowed.every((mask, position) => (mask & ~goal.#allowed[position]!) === 0) &&
      this.least.every((copies, symbol) => copies > 0 || goal.least[symbol] === 0)
    );
  }

  /** A new grid that knows these facts too. */
  with(facts: readonly Fact[]): Grid {
    const next = new Grid(
      this.board,
      this.symbols,
      [...this.#allowed],
      [...this.least],
      [...this.most],
    );
    for (const fact of facts) next.#write(fact);
    next.#tidy();
    return next;
  }

  /** The same for equal grids. */
  get key(): string {
    return String.fromCharCode(...this.#allowed, ...this.least, ...this.most);
  }

  /** Roughly how much is still unknown, in bits. The search follows the lowest. */
  get doubt(): number {
    let bits = 0;
    for (const mask of this.#allowed) bits += Math.log2(bitsIn(mask));
    for (const [symbol, most] of this.most.entries()) {
      // The weights are rough: each copy that may be in adds doubt, and each known copy removes more.
      bits += 0.2 * Math.min(most, 2) - 0.7 * this.least[symbol]!;
    }
    return bits;
  }

  #write(fact: Fact): void {
    const symbol = this.symbols.indexOf(fact.symbol);
    switch (fact.type) {
      case 'is':
        this.#allowed[fact.position]! &= 1 << symbol;
        break;
      case 'is-not':
        this.#allowed[fact.position]! &= ~(1 << symbol);
        break;
      case 'least':
        this.least[symbol] = Math.max(this.least[symbol]!, fact.count);
        break;
      case 'most':
        this.most[symbol] = Math.min(this.most[symbol]!, fact.count);
    }
  }

  /** Makes the positions and the counts agree, in the ways that anyone can see on the board. */
  #tidy(): void {
    let possible = 0;
    for (let symbol = 0; symbol < this.most.length; symbol++) {
      if (this.most[symbol]! > 0) possible |= 1 << symbol;
    }
    for (let position = 0; position < this.#allowed.length; position++) {
      this.#allowed[position]! &= possible;
    }
    for (let symbol = 0; symbol < this.most.length; symbol++) {
      this.least[symbol] = Math.max(this.least[symbol]!, this.settledCopies(symbol));
      this.most[symbol] = Math.min(this.most[symbol]!, this.placesFor(symbol));
    }
  }
}
