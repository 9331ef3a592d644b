/**
 * Letters that are common in a language and that its neighbours lack. These languages put in endings much of what others
 * say in small words, so their commonest words alone are too few to tell them.
 */
export const OWN_LETTERS: Readonly<Partial<Record<string, RegExp>>> = {
  pl: /[łńśźż]/,
  cs: /[ěřů]/,
  hu: /[őű]/,
  tr: /[ığ]/,
  ru: /[ыэѣ]/,
  uk: /[їє]/,
  bg: /ъ./,
};

/** Letters of Azerbaijani, Belarusian, Kazakh and their like, which would pass for Turkish or Russian. */
export const UNLISTED_LETTERS = /[əўқңғәөү]/g;
