/** Whether to colour a stream: `NO_COLOR` forbids it, `FORCE_COLOR` demands it, and otherwise only a terminal gets it. */
export function wantsColour(stream: Readonly<{ isTTY?: boolean }>, env: NodeJS.ProcessEnv): boolean {
  if (env.NO_COLOR) return false;
  if (env.FORCE_COLOR) return env.FORCE_COLOR !== '0' && env.FORCE_COLOR !== 'false';
  return stream.isTTY === true && env.TERM !== 'dumb';
}

function style(on: number, off: number): (text: string) => string {
  return (text) => (wantsColour(process.stdout, process.env) ? `\x1b[${on}m${text}\x1b[${off}m` : text);
}

/** Styles for standard output. Each leaves its text as it is where colour is not wanted. */
export const colour = {
  bold: style(1, 22),
  dim: style(2, 22),
  inverse: style(7, 27),
  red: style(31, 39),
  green: style(32, 39),
  yellow: style(33, 39),
  blue: style(34, 39),
  magenta: style(35, 39),
  cyan: style(36, 39),
} as const;
