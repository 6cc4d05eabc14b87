// Benchmarks report against their goals; they never fail on a time.
export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[
    Math.min(values.length - 1, Math.floor(values.length * share))
  ];
}

export const median = (values) => percentile(values, 0.5);

export function timed(work) {
  const started = performance.now();
  work();
  return performance.now() - started;
}

export const heading = (title) => console.log(`\n${title}`);

function verdict(met) {
  if (met === undefined) return '';
  return met ? 'met' : 'SHORT';
}

export function row(measure, figure, goal = '', met?) {
  console.log(
    `  ${measure.padEnd(44)} ${figure.padEnd(38)} ${goal.padEnd(18)} ${verdict(met)}`.trimEnd(),
  );
}

export function ratioRow(measure, ours, baseline, unit, limit) {
  const ratio = ours / baseline;
  row(
    measure,
    `${ours.toFixed(0)} / ${baseline.toFixed(0)} ${unit} = ${ratio.toFixed(2)}`,
    `at most ${limit}`,
    ratio <= limit,
  );
}

export function limitRow(measure, value, unit, limit) {
  row(measure, `${value.toFixed(value < 10 ? 2 : 0)} ${unit}`, `at most ${limit}`, value <= limit);
}
