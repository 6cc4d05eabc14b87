// Lets Mocha run the unit tests. Vitest would load every module afresh for each of thousands of faults.
import fc from 'fast-check';
import '../support/seed.ts';

export { expect } from '../../node_modules/vitest/dist/index.js';

// A property gets a few cases here, and a failure is not shrunk. More cases could only catch more.
fc.configureGlobal({ ...fc.readConfigureGlobal(), endOnFailure: true, numRuns: 30 });

/** `each` spreads a case over the arguments, and `for` passes it whole. */
function withCases(define) {
  const forCases = (argumentsOf) => (cases) => (title, body) => {
    for (const [index, item] of cases.entries()) {
      define(`${title} (${index})`, () => body(...argumentsOf(item)));
    }
  };
  const each = forCases((item) => (Array.isArray(item) ? item : [item]));
  return Object.assign(define, { each, for: forCases((item) => [item]) });
}

export const test = withCases((title, body) => globalThis.it(title, () => body()));
export const describe = withCases((title, body) => globalThis.describe(title, body));
