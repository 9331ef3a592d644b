export const grouped = (count: number): string => count.toLocaleString('en');

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

/** Prints rows with every column but the last aligned to the right, so a name of any width upsets nothing. */
export function printColumns(rows: readonly (readonly string[])[]): void {
  const widths = rows[0]?.slice(0, -1).map((_, i) => rows.reduce((most, row) => Math.max(most, row[i]!.length), 0));
  const lines = rows.map((row) => `${row.map((cell, i) => cell.padStart(widths?.[i] ?? 0)).join('  ')}\n`);
  process.stdout.write(lines.join(''));
}
