export { type Board, EMPTY, emptyBoard, type PlacedTile, type Square, tileAt, withTiles } from './board/board';
export { BOARD_SIDE, type Layout, premiumOf, STAR } from './board/layout';
export { columnName, formatCoordinate, parseCoordinate, type WrittenPlay } from './board/notation';
export { isBonusLength, place, type Placement, placeTiles, withBookBonus } from './board/placement';
export type { ScoredWord } from './board/scoring';
export { type Fault, refuseFor } from './faults';
export { chargeOvertime, resign, SCORELESS_LIMIT } from './game/ending';
export {
  challengeablePlay,
  type Entry,
  type Game,
  newGame,
  PLAYERS,
  seatsIn,
  seatThatWentOut,
  unseenTiles,
  wasWithdrawn,
} from './game/game';
export { challenge, makeMove, type Move, tryPlay } from './game/moves';
export { RACK_SIZE, type RuleOptions, type Rules, rulesFrom, STANDARD_RULES } from './rules';
export { BLANK, blankFor, faceOf, facesOf, isBlank, tilesOfWord, typedTiles, wordOfTiles } from './tiles/letters';
export { joinTile, readTiles, tileLabel, withTileIds, withWrittenTiles, writeTiles } from './tiles/faces';
export { officialTiles, TILE_LANGUAGES, type TileLanguage, tilesForLanguage } from './tiles/languages';
export { rackTilesFor, sortTiles, takeTiles } from './tiles/rack';
export { allTiles, alphabetOf, ENGLISH_TILES, TILE_LIMITS, type TileSet, valueOf } from './tiles/tile-set';
export { tilesFromWords } from './tiles/book-tiles';
export { exportGcg } from './gcg/export';
export { GCG_LIMITS } from './gcg/record';
export { type Replay, replayGcg } from './gcg/replay';
