/** What was seen once: the features present, a repeated one counting twice, and the outcome. */
export type Sample = Readonly<{ features: readonly string[]; outcome: number }>;

const MAX_FEATURES = 1024;

/** Solves `matrix · x = vector` for a positive definite matrix, by Gaussian elimination in place. */
function solve(matrix: Float64Array[], vector: Float64Array): Float64Array {
  for (const [pivot, pivotRow] of matrix.entries()) {
    for (const [index, row] of matrix.entries()) {
      if (index === pivot) continue;
      const factor = row[pivot]! / pivotRow[pivot]!;
      for (let column = pivot; column < row.length; column++) row[column]! -= factor * pivotRow[column]!;
      vector[index]! -= factor * vector[pivot]!;
    }
  }
  return vector.map((value, index) => value / matrix[index]![index]!);
}

/** Ridge regression within groups: whatever the samples of a group have in common drops out. */
export class Regression {
  private readonly columns = new Map<string, number>();
  private readonly products = new Float64Array(MAX_FEATURES * MAX_FEATURES);
  private readonly moments = new Float64Array(MAX_FEATURES);

  addGroup(samples: readonly Sample[]): void {
    const mean = samples.reduce((sum, { outcome }) => sum + outcome, 0) / samples.length;
    const rows = samples.map(({ features }) => features.map((feature) => this.columnOf(feature)));
    for (const [index, row] of rows.entries()) {
      for (const column of row) this.moments[column]! += samples[index]!.outcome - mean;
      this.addProducts(row, 1);
    }
    this.addProducts(rows.flat(), -1 / samples.length);
  }

  /** The weight of each feature. `penalty` pulls a weight towards 0 as that many samples of no effect would. */
  weights(penalty: (feature: string) => number): Map<string, number> {
    const features = [...this.columns.keys()];
    const matrix = features.map((feature, index) => {
      const row = this.products.slice(index * MAX_FEATURES, index * MAX_FEATURES + features.length);
      row[index]! += penalty(feature);
      return row;
    });
    const solution = solve(matrix, this.moments.slice(0, features.length));
    return new Map(features.map((feature, index) => [feature, solution[index]!]));
  }

  private columnOf(feature: string): number {
    if (!this.columns.has(feature)) {
      if (this.columns.size === MAX_FEATURES) throw new RangeError(`More than ${MAX_FEATURES} features.`);
      this.columns.set(feature, this.columns.size);
    }
    return this.columns.get(feature)!;
  }

  private addProducts(columns: readonly number[], factor: number): void {
    for (const a of columns) for (const b of columns) this.products[a * MAX_FEATURES + b]! += factor;
  }
}
