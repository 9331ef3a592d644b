import { ok, refuse } from '@wordmill/kernel';
import { challengeablePlay, facesOf, wordOfTiles } from '@wordmill/scrabble';
import type { Ruling } from '../table/game-kind';
import type { Evidence, Words } from '../table/words';
import type { ScrabbleState } from './state';

/**
 * The sentence of the books that holds a word played in this game. No other word is quoted, since a seat opens no
 * book; nor is a word that can still be challenged, since that would be a challenge without the risk.
 */
export async function quotePlayedWord(
  { game }: ScrabbleState,
  typed: string,
  words: Words,
): Promise<Ruling<{ word: string; evidence: Evidence | null; meaning: null }>> {
  const word = facesOf(typed.normalize('NFC'), game.rules.tiles);
  const plays = game.history.filter(
    (entry) => entry.type === 'play' && entry.words.some((formed) => formed.word === word),
  );
  if (plays.length === 0) return refuse('word-not-played', `${word} has not been played in this game.`);
  if (plays[0] === challengeablePlay(game)) {
    return refuse(
      'word-still-challengeable',
      `${word} can still be challenged. Its quotation shows after the next move.`,
    );
  }
  return ok({ word, meaning: null, evidence: await words.quote(wordOfTiles(word, game.rules.tiles)) });
}
