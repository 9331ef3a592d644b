export {
  type Board,
  EMPTY,
  emptyBoard,
  isEmptyBoard,
  type PlacedTile,
  type Square,
  tileAt,
  withoutTiles,
  withTiles,
} from './board/board';
export { BOARD_SIDE, type Layout, type Premium, premiumOf, STANDARD_LAYOUT, STAR, starOf } from './board/layout';
export {
  columnName,
  type Coordinate,
  type Direction,
  formatCoordinate,
  parseCoordinate,
  type WrittenPlay,
} from './board/notation';
export { place, type Placement, placeTiles } from './board/placement';
export type { ScoredWord } from './board/scoring';
export { resign, SCORELESS_LIMIT } from './game/ending';
export {
  challengeablePlay,
  type Ending,
  type Entry,
  type Game,
  newGame,
  PLAYERS,
  seatThatWentOut,
  unseenTiles,
} from './game/game';
export { challenge, makeMove, type Move, type MoveRefusal, tryPlay } from './game/moves';
export {
  CHALLENGE_RULES,
  type ChallengeRule,
  MAX_BONUS,
  RACK_SIZE,
  type RuleOptions,
  type Rules,
  rulesFrom,
  STANDARD_RULES,
} from './rules';
export { BLANK, blankFor, faceOf, facesOf, isBlank, isTileLetter, tilesOfWord, wordOfTiles } from './tiles/letters';
export { rackTilesFor, sortTiles, takeTiles } from './tiles/rack';
export { allTiles, alphabetOf, ENGLISH_TILES, TILE_LIMITS, type TileSet, valueOf } from './tiles/tile-set';
export { tilesFromWords } from './tiles/book-tiles';
export { exportGcg } from './gcg/export';
export { GCG_LIMITS } from './gcg/record';
export { type Replay, replayGcg } from './gcg/replay';
