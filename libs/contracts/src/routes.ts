import { bookRoutes } from './books/routes';
import { cipherRoutes } from './cipher/routes';
import { listRoutes } from './classroom/lists';
import { quizRoutes } from './classroom/quiz-routes';
import type { Route } from './core/route';
import { dictionaryRoutes } from './dictionary/routes';
import { gameRoutes } from './games/routes';
import { researchRoutes } from './research/routes';
import { scrabbleBotRoutes } from './scrabble-bots/routes';
import { scrabbleRoutes } from './scrabble/routes';
import { keyRoutes } from './system/keys';
import { systemRoutes } from './system/routes';
import { wordRoutes } from './words/routes';

/** The routes by subject. */
export const routeGroups = {
  books: bookRoutes,
  research: researchRoutes,
  dictionary: dictionaryRoutes,
  words: wordRoutes,
  lists: listRoutes,
  games: gameRoutes,
  scrabble: scrabbleRoutes,
  scrabbleBots: scrabbleBotRoutes,
  quizzes: quizRoutes,
  cipher: cipherRoutes,
  keys: keyRoutes,
  system: systemRoutes,
} as const;

/** Every route, by its operation id. */
export const allRoutes: ReadonlyMap<string, Route> = new Map(
  Object.entries<Readonly<Record<string, Route>>>(routeGroups).flatMap(([group, routes]) =>
    Object.entries(routes).map(([name, route]) => [`${group}_${name}`, route] as const),
  ),
);
