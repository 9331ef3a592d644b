import { ok, type Refusal, refuse, type Result } from '@wordmill/kernel';
import { checkLayout, type Layout, layoutOfSize, STANDARD_LAYOUT } from './board/layout';
import { officialTiles, type TileLanguage } from './tiles/languages';
import { BLANK } from './tiles/letters';
import { checkTileSet, ENGLISH_TILES, type TileSet } from './tiles/tile-set';

export const CHALLENGE_RULES = ['void', 'single', 'double', 'five-point'] as const;

/** What a failed challenge costs: nothing, the turn, or five points. Under `void` an invalid word never lands. */
export type ChallengeRule = (typeof CHALLENGE_RULES)[number];

/** Everything that a game's makers can choose, as plain JSON. */
export type Rules = Readonly<{
  layout: Layout;
  tiles: TileSet;
  /** Whose official tiles these are, and so whose way of spelling holds. */
  language?: TileLanguage;
  rackSize: number;
  /** Points for playing a full rack at once. */
  bonus: number;
  /** Points for a main word of the first book, if it is long enough. */
  bookBonus?: number;
  /** `always`: a premium square counts under tiles played earlier too, except the star. */
  premiums: 'once' | 'always';
  challenge: ChallengeRule;
  /** When one of three or four players leaves, the rest play on. */
  playOn?: boolean;
}>;

/** A preset, and whatever is to differ from it. */
export type RuleOptions = Partial<Rules> & Readonly<{ rules?: 'standard' | 'classroom'; size?: number }>;

export const RACK_SIZE = { min: 2, max: 10 } as const;
const MAX_BONUS = 1000;

export const STANDARD_RULES: Rules = {
  layout: STANDARD_LAYOUT,
  tiles: ENGLISH_TILES,
  rackSize: 7,
  bonus: 50,
  premiums: 'once',
  challenge: 'void',
};

const within = (number: number, min: number, max: number): boolean =>
  Number.isInteger(number) && number >= min && number <= max;

function layoutFor({ layout, size }: RuleOptions): Result<Layout, Refusal<'bad-options'>> {
  if (layout === undefined) return size === undefined ? ok(STANDARD_LAYOUT) : layoutOfSize(size);
  if (size !== undefined && (layout.length !== size || layout[0]?.length !== size)) {
    return refuse('bad-options', `size is ${size}, but layout is not ${size} by ${size}. A layout needs no size.`);
  }
  return checkLayout(layout);
}

/** Checks options and fills in the rest. `classroom` has no blanks and no bonus, and its premiums always count. */
export function rulesFrom(options: RuleOptions): Result<Rules, Refusal<'bad-options'>> {
  const classroom = options.rules === 'classroom';
  const {
    rackSize = STANDARD_RULES.rackSize,
    bonus = classroom ? 0 : STANDARD_RULES.bonus,
    premiums = classroom ? 'always' : 'once',
    challenge = STANDARD_RULES.challenge,
    bookBonus = 0,
    language,
    playOn,
  } = options;
  if (!within(rackSize, RACK_SIZE.min, RACK_SIZE.max)) {
    return refuse('bad-options', `rackSize must be a whole number from ${RACK_SIZE.min} to ${RACK_SIZE.max}.`);
  }
  for (const [name, points] of Object.entries({ bonus, bookBonus })) {
    if (!within(points, 0, MAX_BONUS))
      return refuse('bad-options', `${name} must be a whole number from 0 to ${MAX_BONUS}.`);
  }
  const layout = layoutFor(options);
  if (!layout.ok) return layout;
  const checked = checkTileSet(options.tiles ?? (language ? officialTiles(language) : ENGLISH_TILES));
  if (!checked.ok) return checked;
  const tiles = Object.fromEntries(Object.entries(checked.value).filter(([tile]) => !(classroom && tile === BLANK)));
  const chosen = { ...(language && { language }), ...(bookBonus > 0 && { bookBonus }), ...(playOn && { playOn }) };
  return ok({ layout: layout.value, tiles, rackSize, bonus, premiums, challenge, ...chosen });
}
