import { type Refusal, refuse, type Result } from '@wordmill/kernel';
import { type Rules, rulesFrom, STANDARD_RULES } from '../rules';
import { alphabetOf, tileSetOf } from '../tiles/tile-set';
import { BLANK } from '../tiles/letters';

/** GCG cannot describe a house board or tile set, so a pragma of our own does. Other programs skip it. */
export const RULES_PRAGMA = 'wordmill-rules';

const VERSION = '1';

function describe({ rackSize, bonus, premiums, layout, tiles }: Rules): string {
  const kinds = [...alphabetOf(tiles), BLANK].flatMap((tile) => {
    const kind = tiles[tile];
    return kind ? [`${tile}${kind.count}=${kind.value}`] : [];
  });
  return [VERSION, rackSize, bonus, premiums, layout.join('/'), kinds.join(',')].join(' ');
}

/** The line that states these rules, or none if they score as the standard ones do. */
export function rulesPragma(rules: Rules): string[] {
  return describe(rules) === describe(STANDARD_RULES) ? [] : [`#${RULES_PRAGMA} ${describe(rules)}`];
}

/** Reads the pragma's arguments: version, rack size, bonus, when premiums count, the layout's rows, the tiles. */
export function parseRulesPragma(words: readonly string[]): Result<Rules, Refusal> {
  const [version, rackSize, bonus, premiums, layout, tiles] = words;
  if (Number(version) > Number(VERSION)) {
    return refuse('bad-options', 'These rules were written by a newer Wordmill. Upgrade to replay this record.');
  }
  if (version !== VERSION || (premiums !== 'once' && premiums !== 'always') || !layout || !tiles) {
    return refuse('bad-options', `#${RULES_PRAGMA} is damaged.`);
  }
  const sizes = { rackSize: Number(rackSize), bonus: Number(bonus) };
  return rulesFrom({ ...sizes, premiums, layout: layout.split('/'), tiles: tileSetOf(tiles) });
}
