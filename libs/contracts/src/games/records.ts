/** The collections that hold games. Only the game-service knows what their records mean; a backup copies them. */
export const gameCollections = {
  /** By game id. Every change to a game rewrites this record, in one commit with the others. */
  games: { name: 'games', format: 1 },
  /** By `<game id>/<version>`. */
  log: { name: 'game-log', format: 1 },
  open: { name: 'open-games', format: 1 },
  botTurns: { name: 'bot-turns', format: 1 },
  /** By game id, for each game whose clock is running. */
  clocks: { name: 'game-clocks', format: 1 },
  /** How long this store's games could not be played. It belongs to the store, and no backup holds it. */
  uptime: { name: 'game-uptime', format: 1 },
} as const;

/** With a game's id after it, the holder of that game's books. */
export const GAME_HOLDER = 'game:';
