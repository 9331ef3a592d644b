const READING_OPTIONS = 'add the book again with “Reading options”';

const ADVICE: readonly (readonly [forPrograms: string, forThisApp: string])[] = [
  ['Set boilerplate to keep to count them.', `To count them, ${READING_OPTIONS}.`],
  ['Set encoding if that is wrong.', `If that is wrong, ${READING_OPTIONS}.`],
  ['Give your own with "exclude" or "stoplist".', 'List some under “Your own”.'],
  ['Choose tiles from the book (tiles: "book")', 'In a new game, set “Tiles” to “From the book” under “More options”'],
  ['set "uppercase"', 'switch on “Move uppercase letters too”'],
  ['unless "uppercase" is set', 'unless “Move uppercase letters too” is on'],
  ['The books in "against" have', 'The books to compare with have'],
];

/** The server's advice names options of the API. This names the controls that set them instead. */
export function reword(message: string): string {
  return ADVICE.reduce((text, [forPrograms, forThisApp]) => text.replace(forPrograms, forThisApp), message);
}
