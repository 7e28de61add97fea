/** The smallest value that at least this share of them does not exceed. */
function percentile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[Math.ceil(values.length * share) - 1] ?? NaN;
}

export const median = (values: readonly number[]) => percentile(values, 0.5);
export const p99 = (values: readonly number[]) => percentile(values, 0.99);
export const rounded = (value: number, decimals = 0) => Number(value.toFixed(decimals));
