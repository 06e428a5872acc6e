export type Row = [measure: string, first: number, second: number];

const figure = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/** A Markdown table, whose last column is the first figure divided by the second. */
export function printTable(title: string, first: string, second: string, rows: Row[]): void {
  console.log(`\n| ${title} | ${first} | ${second} | Ratio |\n|---|--:|--:|--:|`);
  for (const [measure, one, other] of rows) {
    console.log(`| ${[measure, ...[one, other, one / other].map((value) => figure.format(value))].join(" | ")} |`);
  }
}

/** Of `count` samples, taken one after another. */
export async function median(count: number, sample: (turn: number) => Promise<number>): Promise<number> {
  const samples: number[] = [];
  for (let turn = 0; turn < count; turn++) samples.push(await sample(turn));
  return samples.toSorted((left, right) => left - right)[count >> 1] ?? Number.NaN;
}

export async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}
