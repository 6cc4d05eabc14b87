import { test } from '@playwright/test';

/** The first figure under `npm run test:stress`, the second under `npm run test:stress:short`. */
export const fullOrShort = (full, short) => (test.info().project.name === 'full' ? full : short);
