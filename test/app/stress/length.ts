import { test } from '@playwright/test';

/** The first figure in the suite `long-stress`, and the second in `stress`. */
export const fullOrShort = (full, short) => (test.info().project.name === 'stress' ? short : full);
