import fc from 'fast-check';

const { SEED = 1994, CASES = 100 } = process.env;
fc.configureGlobal({ seed: Number(SEED), numRuns: Number(CASES) });
