/** What a `>` line of a record says happened. */
export type GcgAction =
  | Readonly<{ type: 'play'; at: string; word: string }>
  | Readonly<{ type: 'rack-bonus' | 'rack-penalty'; tiles: string }>
  | Readonly<{ type: 'exchange' | 'pass' | 'withdrawal' | 'challenge-bonus' | 'time-penalty' }>;

/** An action, with the rack before it, its score and the running total, as far as the record gives them. */
export type GcgEvent = GcgAction & Readonly<{ rack: string; recorded: number; total: number | undefined }>;

// The rack may be missing or partial. Some programs list the cross-words after the running total.
const EVENT =
  /^(?:(?<rack>\S+) )??(?:(?<at>\d{1,2}[a-z]|[a-z]\d{1,2}) (?<word>[^\s\d]+)|(?<dash>-\S*)|\((?<bracket>[^()]*)\)) (?<sign>\+?-?)(?<points>\d{1,9})(?: (?<total>[+-]?\d+)(?: .*)?)?$/i;

function actionOf({ at, word, dash, bracket = '', sign }: Partial<Record<string, string>>): GcgAction {
  if (at && word) return { type: 'play', at, word };
  if (dash) return { type: dash === '--' ? 'withdrawal' : dash === '-' ? 'pass' : 'exchange' };
  const inside = bracket.replaceAll(' ', '');
  // Only case tells the penalty `(time)` from the four tiles `(TIME)`.
  if (inside === 'time' || inside === 'Time') return { type: 'time-penalty' };
  if (inside.toLowerCase() === 'challenge') return { type: 'challenge-bonus' };
  return { type: sign?.endsWith('-') ? 'rack-penalty' : 'rack-bonus', tiles: inside };
}

/** Reads what follows `>nickname:`, such as `AEHNORT 8F HORN +14 14`. */
export function parseEvent(text: string): GcgEvent | undefined {
  // Word processors turn `-` into a minus sign or a dash, `--` into a longer dash and `...` into an ellipsis.
  const plain = text.replace(/[−–]/g, '-').replaceAll('—', '--').replaceAll('…', '...');
  const parts = EVENT.exec(plain.trim().split(/\s+/).join(' '))?.groups;
  if (!parts) return undefined;
  const points = Number(parts.points);
  const recorded = parts.sign?.endsWith('-') ? 0 - points : points;
  const total = parts.total === undefined ? undefined : Number(parts.total);
  return { ...actionOf(parts), rack: parts.rack ?? '', recorded, total };
}
