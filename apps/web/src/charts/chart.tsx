import type { ResearchProvenance } from '@wordmill/contracts';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { plural } from '../ui';
import { type Drawing, INK } from './figures';
import './charts.css';

/** A chart that can be shown and saved. */
export interface Figure {
  readonly title: string;
  readonly draw: (width: number) => Drawing;
}

/** A figure, and what it was made from. */
export interface CitedFigure extends Figure {
  readonly provenance: ResearchProvenance;
}

/** A figure as wide as its place on the page. */
export function Chart({ title, draw }: Figure): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry!.contentRect.width)));
    observer.observe(place.current!);
    return () => observer.disconnect();
  }, []);
  const drawing = width > 0 && draw(width);
  return (
    <div ref={place} className="figure">
      {drawing && (
        <svg role="group" aria-label={title} width={width} height={drawing.height} fontSize={12} fill={INK}>
          {drawing.shapes}
        </svg>
      )}
    </div>
  );
}

const SAVED_WIDTH = 960;
const MARGIN = 24;
/** No browser's canvas may be much taller, or much larger. */
const TALLEST_PNG = 16_000;
const MOST_PIXELS = 16_000_000;

function sourceLine({ release, books }: ResearchProvenance): string {
  const source = books.length === 1 ? books[0]!.name : plural(books.length, 'book');
  return `${source} · Wordmill ${release}`;
}

/** A figure as a file: dark on white, under its title, with all its provenance in the SVG's metadata. */
function asSvg({ title, draw, provenance }: CitedFigure): { svg: Blob; height: number } {
  const drawing = draw(SAVED_WIDTH - 2 * MARGIN);
  const height = drawing.height + 4 * MARGIN + 8;
  const holder = document.createElement('div');
  const root = createRoot(holder);
  flushSync(() =>
    root.render(
      <svg
        width={SAVED_WIDTH}
        height={height}
        viewBox={`0 0 ${SAVED_WIDTH} ${height}`}
        fontFamily="Georgia, 'Times New Roman', serif"
        fontSize={12}
        fill={INK}
      >
        <title>{title}</title>
        <metadata>{JSON.stringify(provenance)}</metadata>
        <rect width={SAVED_WIDTH} height={height} fill="#ffffff" />
        <text x={MARGIN} y={MARGIN + 10} fontSize={18}>
          {title}
        </text>
        <g transform={`translate(${MARGIN} ${2.25 * MARGIN})`}>{drawing.shapes}</g>
        <text x={MARGIN} y={height - MARGIN + 6} fontSize={11}>
          {sourceLine(provenance)}
        </text>
      </svg>,
    ),
  );
  // Links into this app, and the theme's variables, mean nothing to a drawing program.
  for (const element of holder.querySelectorAll('*')) {
    element.removeAttribute('href');
    for (const paint of ['fill', 'stroke'].map((name) => element.getAttributeNode(name))) {
      if (paint) paint.value = paint.value.replace(/^var\(.*, (.*)\)$/, '$1');
    }
  }
  const text = new XMLSerializer().serializeToString(holder.firstChild!);
  root.unmount();
  return { svg: new Blob([text], { type: 'image/svg+xml' }), height };
}

/** A figure as an SVG file, or as a PNG with two pixels to each of its own. */
export async function pictureOf(figure: CitedFigure, format: string): Promise<Blob> {
  const { svg, height } = asSvg(figure);
  if (format === 'svg') return svg;
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(2, TALLEST_PNG / height, Math.sqrt(MOST_PIXELS / (SAVED_WIDTH * height)));
  const canvas = new OffscreenCanvas(SAVED_WIDTH * scale, height * scale);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
