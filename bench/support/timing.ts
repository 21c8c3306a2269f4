export const isQuick = process.argv.includes('--quick');

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.round((values.length - 1) * share)];
export const median = (values) => percentile(values, 0.5);

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function repeat(count, measure) {
  const results = [];
  while (results.length < count) results.push(await measure());
  return results;
}
