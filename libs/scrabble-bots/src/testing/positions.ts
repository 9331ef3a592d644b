import type { Result } from '@wordmill/kernel';
import { type Board, emptyBoard, place, type Rules, STANDARD_RULES, withTiles } from '@wordmill/scrabble';
import type { Situation } from '../bots/situation';
import { compileLexicon } from '../graph/lexicon';

export function valueIn<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error.detail);
  return result.value;
}

export function lexiconOf(words: string, rules = STANDARD_RULES) {
  return compileLexicon([{ words: words.split(' ') }], rules.tiles);
}

/** The board after plays such as `8H CAT`. */
export function boardAfter(plays: string[], rules: Rules = STANDARD_RULES): Board {
  return plays.reduce((board, play) => {
    const [at = '', word = ''] = play.split(' ');
    return withTiles(board, valueIn(place(board, { at, word }, rules)).tiles);
  }, emptyBoard(rules.layout));
}

/** A level game of two, with plenty in the bag, unless `changes` say otherwise. */
export function situation(plays: string[], rack: string, changes: Partial<Situation> = {}): Situation {
  return {
    rules: STANDARD_RULES,
    board: boardAfter(plays, changes.rules),
    rack,
    unseen: 'AEINRST'.repeat(8),
    bag: 49,
    opponents: 1,
    lead: 0,
    scoreless: 0,
    challengeable: [],
    wentOut: false,
    ...changes,
  };
}
