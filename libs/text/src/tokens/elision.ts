const elided = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/).map((word) => `${word}'`));

const ELISIONS = new Map([
  ['fr', elided('c ç d j l m n s t qu jusqu lorsqu puisqu quoiqu')],
  ['ca', elided('d l m n s t')],
  [
    'it',
    elided(`c d l m n s t v ch gl un all agl coll dall dagl dell degl nell negl sull sugl pell quell quegl quest
      bell buon grand sant anch neanch com cos dov quand quant qual senz tutt mezz nessun ciascun alcun qualcun
      nient poc quattr vent trent cent nostr vostr`),
  ],
]);

/** The elided words of a language (`fr`, `fr-CA`), each with its apostrophe, if it has any. */
export function elisionsOf(language: string | undefined): ReadonlySet<string> | undefined {
  return ELISIONS.get(language?.toLowerCase().split(/[-_]/)[0] ?? '');
}
