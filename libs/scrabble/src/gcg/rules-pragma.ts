import { type Refusal, refuse, type Result } from '@wordmill/kernel';
import { type Rules, rulesFrom, STANDARD_RULES } from '../rules';
import { writeTiles } from '../tiles/faces';
import { officialTiles, type TileLanguage } from '../tiles/languages';
import { alphabetOf, tileSetOf } from '../tiles/tile-set';
import { BLANK } from '../tiles/letters';

/** GCG cannot describe a house board or tile set, so a pragma of our own does. Other programs skip it. */
export const RULES_PRAGMA = 'wordmill-rules';

/** Follows a play whose score holds the book's bonus, since a record is replayed without the book. */
export const BONUS_PRAGMA = 'wordmill-book-bonus';

const VERSION = '1';

function describe({ rackSize, bonus, premiums, layout, tiles }: Rules): string {
  const kinds = [...alphabetOf(tiles), BLANK].flatMap((tile) => {
    const kind = tiles[tile];
    return kind ? [`${writeTiles(tile)}${kind.count}=${kind.value}`] : [];
  });
  return [VERSION, rackSize, bonus, premiums, layout.join('/'), kinds.join(',')].join(' ');
}

/** The standard rules with a language's official tiles. */
export function standardRulesIn(language: TileLanguage | undefined): Rules {
  return language ? { ...STANDARD_RULES, language, tiles: officialTiles(language) } : STANDARD_RULES;
}

/** The lines that state these rules: none if they score as the standard ones do. */
export function rulesPragma(rules: Rules): string[] {
  const isStandard = describe(rules) === describe(standardRulesIn(rules.language));
  return [
    ...(rules.language ? [`#tile-distribution ${rules.language}`] : []),
    ...(isStandard ? [] : [`#${RULES_PRAGMA} ${describe(rules)}`]),
  ];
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
