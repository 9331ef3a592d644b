import type { ReactNode } from 'react';
import { formatNumber } from '../ui';

/** The theme's colours on the screen. A saved figure keeps only the value after the comma. */
export const INK = 'var(--ink, #26231d)';
const SOFT = 'var(--ink-soft, #645d4f)';
const RULE = 'var(--rule, #ded5c2)';
const INKS = [
  '#35706a',
  '#b4502f',
  '#8a6510',
  '#4a6591',
  '#8a4a86',
  '#5c7327',
  '#26708c',
  '#a83e5c',
  '#6b5b45',
  '#5d55a8',
];

const inkOf = (index: number): string => `var(--chart-${index % INKS.length}, ${INKS[index % INKS.length]!})`;

/** About how wide a letter of a label is, in pixels. */
const LETTER = 6.8;
const ROW = 20;

/** A drawing, made for the width that it is given. */
export interface Drawing {
  readonly height: number;
  readonly shapes: ReactNode;
}

/** Figures for some labels, in one or more series. */
export interface Plotted {
  readonly labels: readonly string[];
  readonly series: readonly Readonly<{ name: string; values: readonly (number | null)[] }>[];
  readonly decimals?: number;
  /** What a point stands for, if its label is too short to say. */
  readonly titles?: readonly string[];
  /** Where a click on a point leads. */
  readonly hrefOf?: (point: number, series: number) => string;
  /** Keeps the points out of the way of the Tab key, where another view leads to the same places. */
  readonly pointerOnly?: boolean;
}

function shortened(text: string, room: number): string {
  const [letters, most] = [[...text], Math.floor(room / LETTER)];
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : text;
}

const widthOf = (labels: readonly string[]): number => LETTER * Math.max(1, ...labels.map(({ length }) => length + 1));

/** Round numbers that span the values, and zero. */
function ticksFor(values: readonly number[]): number[] {
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const rough = (most - least || 1) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((times) => times * power).find((size) => size >= rough)!;
  const [first, last] = [Math.floor(least / step), Math.ceil(most / step)];
  return Array.from({ length: Math.max(1, last - first) + 1 }, (_, i) => Number(((first + i) * step).toPrecision(12)));
}

function point(plotted: Plotted, at: number, inSeries: number, shapes: ReactNode): ReactNode {
  const { labels, titles = labels, series, decimals, hrefOf, pointerOnly } = plotted;
  const { name, values } = series[inSeries]!;
  const title = `${name}, ${titles[at]!}: ${formatNumber(values[at]!, decimals)}`;
  return (
    <a key={`${inSeries} ${at}`} href={hrefOf?.(at, inSeries)} tabIndex={pointerOnly ? -1 : undefined}>
      <title>{title}</title>
      <g fill={inkOf(inSeries)}>{shapes}</g>
    </a>
  );
}

function legendOf({ series }: Plotted, width: number): Drawing {
  if (series.length < 2) return { height: 0, shapes: null };
  const each = Math.min(width, widthOf(series.map(({ name }) => name)) + 28);
  const across = Math.floor(width / each);
  const shapes = series.map(({ name }, i) => (
    <g key={name} transform={`translate(${(i % across) * each} ${Math.floor(i / across) * ROW})`}>
      <rect y={4} width={10} height={10} fill={inkOf(i)} />
      <text x={15} y={13}>
        {shortened(name, each - 15)}
      </text>
    </g>
  ));
  return { height: Math.ceil(series.length / across) * ROW + 4, shapes };
}

/** Columns from left to right; or lines, if the labels are numbers and `places` gives them. */
export function drawSeries(plotted: Plotted, width: number, height: number, places?: readonly number[]): Drawing {
  const { labels, series } = plotted;
  const legend = legendOf(plotted, width);
  const ticks = ticksFor(series.flatMap(({ values }) => values.filter((value) => value !== null)));
  const tickLabels = ticks.map((tick) => tick.toLocaleString('en', { maximumFractionDigits: 6 }));
  const [left, top, bottom] = [widthOf(tickLabels) + 4, legend.height + 10, legend.height + height - 22];
  const band = (width - left) / labels.length;
  const y = (value: number): number => bottom - ((bottom - top) * (value - ticks[0]!)) / (ticks.at(-1)! - ticks[0]!);
  const x = (at: number): number => {
    if (!places || places.length < 2) return left + band * (at + 0.5);
    return left + 18 + ((width - left - 36) * (places[at]! - places[0]!)) / (places.at(-1)! - places[0]!);
  };

  const room = widthOf(labels) + 6;
  const named: number[] = [];
  labels.forEach((label, at) => {
    const isClear = named.length === 0 || x(at) - x(named.at(-1)!) >= room;
    if (label !== '' && isClear && x(at) + (label.length * LETTER) / 2 <= width) named.push(at);
  });

  const column = (at: number, value: number): ReactNode => (
    <>
      <rect x={x(at) - band / 2} y={top} width={band} height={bottom - top} fillOpacity={0} />
      <rect x={x(at) - band * 0.4} y={Math.min(y(0), y(value))} width={band * 0.8} height={Math.abs(y(0) - y(value))} />
    </>
  );
  const dot = (at: number, value: number): ReactNode => (
    <>
      <circle cx={x(at)} cy={y(value)} r={12} fillOpacity={0} />
      <circle cx={x(at)} cy={y(value)} r={labels.length > 40 ? 2 : 4} />
    </>
  );
  const shapes = (
    <>
      {legend.shapes}
      {ticks.map((tick, i) => (
        <g key={tick}>
          <path d={`M${left} ${y(tick)}H${width}`} stroke={tick === 0 ? SOFT : RULE} />
          <text x={left - 6} y={y(tick) + 4} textAnchor="end" fill={SOFT}>
            {tickLabels[i]}
          </text>
        </g>
      ))}
      {named.map((at) => (
        <text key={at} x={x(at)} y={bottom + 16} textAnchor="middle" fill={SOFT}>
          {labels[at]}
        </text>
      ))}
      {series.map(({ name, values }, i) => (
        <g key={name}>
          {places && (
            <polyline
              points={values.flatMap((value, at) => (value === null ? [] : [x(at), y(value)])).join(' ')}
              fill="none"
              stroke={inkOf(i)}
              strokeWidth={2}
            />
          )}
          {values.map((value, at) => value !== null && point(plotted, at, i, (places ? dot : column)(at, value)))}
        </g>
      ))}
    </>
  );
  return { height: legend.height + height, shapes };
}

/** A bar for each label and series, from the top down. */
export function drawBars(plotted: Plotted, width: number): Drawing {
  const { labels, series, decimals } = plotted;
  const legend = legendOf(plotted, width);
  const most = series.flatMap(({ values }) => values).reduce<number>((a, b) => Math.max(a, b ?? 0), 0) || 1;
  const left = Math.min(widthOf(labels), width * 0.4) + 8;
  const longest = width - left - widthOf([formatNumber(most, decimals)]) - 6;
  const each = series.length * 16 + 8;
  const bar = (y: number, value: number): ReactNode => (
    <>
      <rect y={y} width={width} height={16} fillOpacity={0} />
      <rect x={left} y={y + 2} width={(longest * value) / most} height={12} />
      <text x={left + (longest * value) / most + 5} y={y + 12} fill={SOFT}>
        {formatNumber(value, decimals)}
      </text>
    </>
  );
  const rows = labels.map((label, at) => (
    <g key={at} transform={`translate(0 ${legend.height + at * each})`}>
      <text x={left - 8} y={series.length * 8 + 4} textAnchor="end">
        {shortened(label, left - 8)}
      </text>
      {series.map(({ values }, i) => point(plotted, at, i, bar(i * 16, values[at] ?? 0)))}
    </g>
  ));
  return {
    height: legend.height + labels.length * each,
    shapes: (
      <>
        {legend.shapes}
        {rows}
      </>
    ),
  };
}

/** Figures in rows, under the names of their columns. */
export interface Grid {
  readonly columns: readonly string[];
  readonly rows: readonly Readonly<{ label: string; values: readonly number[] }>[];
}

/** A cell this many standard deviations from its column's mean has the full colour. */
const DEEPEST = 2.5;

/** A heat map of as many columns as fit, in one colour above a column's mean and another below. */
export function drawGrid({ columns, rows }: Grid, width: number): Drawing {
  const left = Math.min(widthOf(rows.map(({ label }) => label)), width * 0.4) + 8;
  const shown = columns.slice(0, Math.floor((width - left) / ROW));
  const top = Math.min(widthOf(shown), 90) + 4;
  const meanOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
  const cells = shown.map((name, column) => {
    const values = rows.map((row) => row.values[column]!);
    const mean = meanOf(values);
    const deviation = Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2))) || 1;
    return (
      <g key={name} transform={`translate(${left + column * ROW} ${top})`}>
        <text transform="translate(14 -4) rotate(-90)">{shortened(name, top - 4)}</text>
        {values.map((value, row) => (
          <rect
            key={row}
            y={row * ROW}
            width={ROW - 1}
            height={ROW - 1}
            fill={inkOf(value < mean ? 1 : 0)}
            fillOpacity={Math.min(1, Math.abs(value - mean) / deviation / DEEPEST).toFixed(2)}
          >
            <title>{`${name}, ${rows[row]!.label}: ${formatNumber(value)}`}</title>
          </rect>
        ))}
      </g>
    );
  });
  const labels = rows.map(({ label }, row) => (
    <text key={row} x={left - 8} y={top + row * ROW + 14} textAnchor="end">
      {shortened(label, left - 8)}
    </text>
  ));
  return { height: top + rows.length * ROW, shapes: [<g key="labels">{labels}</g>, <g key="cells">{cells}</g>] };
}

/** Books and their clustering, as SciPy gives it: the leaves are nodes 0 to n − 1, and join i makes node n + i. */
export interface Tree {
  /** Leaves of one `group` that stand together have one colour. */
  readonly leaves: readonly Readonly<{ label: string; group: string; href: string }>[];
  readonly joins: readonly Readonly<{ left: number; right: number; distance: number }>[];
}

function leavesInOrder({ leaves, joins }: Tree): number[] {
  const [order, waiting]: [number[], number[]] = [[], [leaves.length + joins.length - 1]];
  for (let node = waiting.pop(); node !== undefined; node = waiting.pop()) {
    const join = joins[node - leaves.length];
    if (join) waiting.push(join.right, join.left);
    else order.push(node);
  }
  return order;
}

/** A dendrogram, with its root on the left. The further left two branches meet, the less alike they are. */
export function drawTree(tree: Tree, width: number): Drawing {
  const { leaves, joins } = tree;
  const order = leavesInOrder(tree);
  const ticks = ticksFor(joins.map(({ distance }) => distance));
  const right = width - Math.min(widthOf(leaves.map(({ label }) => label)) + 12, width * 0.6);
  const x = (distance: number): number => right - ((right - 12) * distance) / ticks.at(-1)!;
  const height = (order.length + 1.5) * ROW;

  const nodes: { x: number; y: number }[] = [];
  order.forEach((leaf, row) => (nodes[leaf] = { x: right, y: (row + 1.5) * ROW }));
  const branches = joins.map((join) => {
    const [a, b] = [nodes[join.left]!, nodes[join.right]!];
    nodes.push({ x: x(join.distance), y: (a.y + b.y) / 2 });
    return `M${a.x} ${a.y}H${x(join.distance)}V${b.y}H${b.x}`;
  });
  const groups = [...new Set(order.map((leaf) => leaves[leaf]!.group))];
  const shapes = (
    <>
      {ticks.map((tick) => (
        <g key={tick}>
          <path d={`M${x(tick)} ${ROW}V${height}`} stroke={RULE} />
          <text x={x(tick)} y={12} textAnchor="middle" fill={SOFT}>
            {tick}
          </text>
        </g>
      ))}
      <path d={branches.join('')} fill="none" stroke={INK} />
      {order.map((leaf) => {
        const { label, group, href } = leaves[leaf]!;
        return (
          <a key={leaf} href={href}>
            <title>{label}</title>
            <text x={right + 6} y={nodes[leaf]!.y + 4} fill={inkOf(groups.indexOf(group))}>
              {shortened(label, width - right - 6)}
            </text>
          </a>
        );
      })}
    </>
  );
  return { height, shapes };
}
