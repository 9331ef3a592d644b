import { join } from 'node:path';

/** One folder for each release, holding what it stored and what it promised. None is ever changed. */
export const RELEASES = join(__dirname, 'fixtures');

/** So that the games and quizzes of an old release have not expired by the time they are opened. */
export const KEEP_GAMES = { WORDMILL_GAME_DAYS: '36500' };
