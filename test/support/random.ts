import { hashText } from '../../shared/base/text.ts';

/** The same draws for the same SEED. */
export function seeded(name) {
  let drawn = 0;
  const below = (limit) => hashText(`${process.env.SEED ?? 1994} ${name} ${drawn++}`) % limit;
  return { below, pick: (items) => items[below(items.length)] };
}
