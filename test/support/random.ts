import { hashText } from '../../shared/base/text.ts';

/** A random source that gives the same numbers for the same name and SEED variable. */
export function seeded(name) {
  let drawn = 0;
  function below(limit) {
    const hash = hashText(`${process.env.SEED ?? 1994} ${name} ${drawn}`);
    drawn += 1;
    return hash % limit;
  }
  return { below, pick: (items) => items[below(items.length)] };
}
