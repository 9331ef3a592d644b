import type { ReactNode } from 'react';
import { encode } from 'uqr';

/** A link for a phone's camera. It is black on white in either theme, which is what every camera reads. */
export function QrCode({ url }: { readonly url: string }): ReactNode {
  const { data, size } = encode(url, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" shapeRendering="crispEdges" />
    </svg>
  );
}
