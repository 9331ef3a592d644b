// Model-labelled lists of the words that show what the word beside them is. A text may mix languages, so most are shared.

const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** Abbreviations before a name, whose full stop ends no sentence. */
export const SHORT_TITLES = setOf(`mr mrs ms messrs dr st mme mlle mm mgr prof rev capt col gen lieut sgt hr frl sr sra
  srta`);

/** What stands before a name, and is none itself. */
export const TITLES = setOf(`${[...SHORT_TITLES].join(' ')} miss sir lady lord dame madam mister master mistress captain
  colonel major general lieutenant sergeant admiral inspector doctor professor uncle aunt cousin saint president senator
  monsieur madame mademoiselle messieurs herr herrn frau fräulein señor señora señorita doña signor signora
  господин госпожа князь княгиня граф графиня царь`);

/** Short forms that have a vowel, or that a book may write without their full stop. */
export const ABBREVIATIONS =
  setOf(`${[...SHORT_TITLES].filter((word) => !['col', 'gen', 'rev'].includes(word)).join(' ')}
  esq etc viz ibid inc ltd jr vs vol vols pp cf lb lbs oz usw bzw vgl`);

export const DETERMINERS = setOf(`the a an this that these those my your his her its our their every each some any no
  le la les l' un une des du au aux ce cet cette ces mon ma mes son sa ses el los las una il lo gli
  der die das dem den ein eine einem einen einer eines kein keine keinen keinem keiner im am vom zum zur ins beim ans aufs
  sein seine seinem seinen seiner seines ihr ihre ihrem ihren ihrer ihres mein meine meinem meinen meiner meines
  dein deine unser unsere diese dieser dieses diesem diesen jede jeder jedes jedem jeden alle allen aller viel viele
  etwas nichts welche welcher zwei drei`);

/** Verbs that a German speaker's name follows, and what follows a name in Chinese and Japanese. */
export const BEFORE_SPEAKER = setOf('sagte sagt fragte rief dachte antwortete meinte erwiderte schrie sprach');
export const AFTER_SPEAKER = setOf('道 曰 笑道 さん くん ちゃん 様 氏');

/** English gives these a capital, though they are neither people nor places. */
export const NOT_NAMES =
  setOf(`monday tuesday wednesday thursday friday saturday sunday january february march april june
  july august september october november december christmas easter michaelmas sabbath chapter god heaven majesty tis twas
  jan feb sept oct nov dec bible testament scriptures providence parliament christianity christendom`);

/** English ranks that stand alone as well as before a name, and are also surnames. */
export const RANKS = setOf(`king queen prince princess duke duchess earl count countess baron baroness emperor emperors
  empress bishop pope father mother brother sister judge squire commodore governor`);

const ONE_LETTER_WORDS = new Map(
  Object.entries({
    en: 'a i o',
    fr: 'a à y ô',
    de: 'o',
    es: 'a e o u y',
    it: 'a e è i o',
    pt: 'a à e é o',
    ca: 'a i o',
    nl: 'u',
    pl: 'a i o u w z',
    ru: 'а б в ж и к о с у я',
  }).map(([language, words]) => [language, setOf(words)]),
);

/** A language's words of one letter, where they are known. */
export function oneLetterWords(language: string): ReadonlySet<string> | undefined {
  return ONE_LETTER_WORDS.get(language);
}
