/** The number of `Chapter the Last`. */
export const LAST = -1;

const UNITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 30, 40, 50, 60, 70, 80, 90, 100];

/** A language's words for `UNITS`, without accents. `/` parts the forms of one, and an ordinal's stem is enough. */
const NUMBER_WORDS = [
  `one/first/initial two/second three/third four five/fifth six seven eight/eighth nine/ninth ten eleven twelve/twelfth thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen twenty/twentie thirty/thirtie forty/fortie fifty/fiftie
  sixty/sixtie seventy/seventie eighty/eightie ninety/ninetie hundred`,
  `un/une/premier/premiere deux/seconde trois quatre/quatr cinq/cinqu six sept huit neuf/neuv dix onze/onz douze/douz
  treize/treiz quatorze/quatorz quinze/quinz seize/seiz - - - vingt trente/trent quarante/quarant cinquante/cinquant
  soixante/soixant - quatrevingt/quatrevingts - cent`,
  `ein/eins/erste/erster/erstes zwei drei/dritte/dritter/drittes vier funf sechs sieben/siebte/siebter/siebtes
  acht/achte/achter/achtes neun zehn elf zwolf dreizehn vierzehn funfzehn sechzehn siebzehn achtzehn neunzehn zwanzig
  dreißig/dreissig vierzig funfzig sechzig siebzig achtzig neunzig hundert`,
  `uno/primer/prim dos/segund tres/tercer/terz cuatro/cuart/quart cinco/quint seis/sext siete/septim ocho/octav nueve/noven
  diez/decim once/undecim doce/duodecim trece catorce quince dieciseis diecisiete dieciocho diecinueve veinte/veinti/vigesim
  treinta/trigesim cuarenta/cuadragesim cincuenta/quincuagesim sesenta setenta ochenta noventa cien/ciento`,
  `один/перв два/втор три/трет четыре/четверт пять/пят шесть/шест семь/седьм восемь/восьм девять/девят десять/десят
  одиннадцат двенадцат тринадцат четырнадцат пятнадцат шестнадцат семнадцат восемнадцат девятнадцат двадцат тридцат
  сорок/сороков пятьдесят/пятидесят шестьдесят/шестидесят семьдесят/семидесят восемьдесят/восьмидесят девяност/девяносто сто/сот`,
];
const ORDINAL_ENDINGS = [/(?:ieme|th|te[rs]?|[oa]|ая|ое|[ыои]и|ь[яе]?)$/, /ste[rs]?$/];
const LAST_WORDS = /^(?:last|final|dernier|derniere|letzte[rs]?|ultim[oa]|последн(?:яя|ее|ии))$/;
const JOINERS = /^(?:and|et|und|y)$/;
const ROMAN = /^c{0,3}(?:xc|xl|l?x{0,4})(?:ix|iv|v?i{0,4})$/;
const ROMAN_VALUES: Readonly<Record<string, number>> = { i: 1, v: 5, x: 10, l: 50, c: 100 };
/** Cyrillic letters that are typed for the Roman ones they look like. */
const LOOK_ALIKES: Readonly<Record<string, string>> = { х: 'x', і: 'i', с: 'c' };
const HAN_DIGITS = '〇一二三四五六七八九';
const HAN_POWERS: Readonly<Record<string, number>> = { 十: 10, 百: 100, 千: 1000 };

/** The characters of a Chinese or Japanese number, for a regular expression. */
export const HAN_NUMBER = String.raw`[${HAN_DIGITS}十百千零○两兩廿卅\d０-９]{1,8}`;

let spelt: Map<string, number> | undefined;

/** A word in lower case and without accents, as the lists of this folder have it. */
export function folded(word: string): string {
  return word.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
}

function valueOfWord(word: string): number | undefined {
  const words = (spelt ??= new Map(
    NUMBER_WORDS.flatMap((list) =>
      list.split(/\s+/).flatMap((forms, i) => forms.split('/').map((form) => [form, UNITS[i]!] as const)),
    ),
  ));
  return ORDINAL_ENDINGS.reduce((value, ending) => value ?? words.get(word.replace(ending, '')), words.get(word));
}

/** The value of a number in words, such as `twenty-first` or `einundzwanzigstes`; `LAST` for `last`. */
export function speltNumber(text: string): number | undefined {
  const plain = folded(text).replace(/quatre[- ]vingt/, 'quatrevingt');
  if (LAST_WORDS.test(plain)) return LAST;
  const words = plain.replace(/(?<=\p{L}{3})und(?=\p{L}{4})|(?<=^(?:veinti|decimo))(?=\p{L})/u, ' ').split(/[- ]+/);
  if (JOINERS.test(words[0]!) || JOINERS.test(words.at(-1)!)) return undefined;
  let total = 0;
  let previous = 0;
  for (const word of words.filter((each) => !JOINERS.test(each))) {
    const value = valueOfWord(word);
    // Two small numbers in a row are a number and the start of a title.
    if (value === undefined || (previous > 0 && previous < 10 && value < 20)) return undefined;
    total = value === 100 ? Math.max(total, 1) * 100 : total + value;
    previous = value;
  }
  return total;
}

/** The value of a Roman numeral below 400. */
export function romanNumber(text: string): number | undefined {
  const letters = text.toLowerCase().replace(/[хіс]/g, (letter) => LOOK_ALIKES[letter]!);
  if (letters === '' || !ROMAN.test(letters)) return undefined;
  const values = Array.from(letters, (letter) => ROMAN_VALUES[letter]!);
  return values.reduce((sum, value, i) => sum + (value < (values[i + 1] ?? 0) ? -value : value), 0);
}

/** The value of a `HAN_NUMBER`, written with powers (二十一) or digit by digit (二一). */
export function hanNumber(text: string): number {
  let [total, digits] = [0, 0];
  for (const sign of text
    .normalize('NFKC')
    .replace('廿', '二十')
    .replace('卅', '三十')
    .replace(/[两兩]/, '二')) {
    const power = HAN_POWERS[sign];
    if (power) [total, digits] = [total + Math.max(digits, 1) * power, 0];
    else digits = 10 * digits + (Number(sign) || Math.max(0, HAN_DIGITS.indexOf(sign)));
  }
  return total + digits;
}
