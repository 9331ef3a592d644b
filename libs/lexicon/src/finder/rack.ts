import { letterAt, widthOf } from './letters';

const APOSTROPHE = 0x27;

/** Tests whether a word can be spelt with these tiles, each used once at most. `?` is a blank for any letter. */
export function rackTest(rack: string): (word: string) => boolean {
  const tiles = [...rack.replaceAll('?', '')].map((tile) => letterAt(tile, 0));
  const blanks = [...rack].length - tiles.length;
  const kinds = new Map([...new Set(tiles)].map((tile, kind) => [tile, kind]));
  const held = [...kinds.keys()].map((tile) => tiles.filter((other) => other === tile).length);
  const left = [...held];

  return (word) => {
    for (let kind = 0; kind < held.length; kind++) left[kind] = held[kind]!;
    let blanksLeft = blanks;
    for (let at = 0; at < word.length;) {
      const letter = letterAt(word, at);
      const kind = kinds.get(letter);
      if (kind !== undefined && left[kind]! > 0) left[kind]!--;
      else if (letter === APOSTROPHE || blanksLeft-- === 0) return false;
      at += widthOf(letter);
    }
    return true;
  };
}
