import { normaliseWord } from '@wordmill/text';
import { ADDED, ELIDED, REPLACED } from './function-words';

/** ISO 639-1 codes, each with the name that the `stopword` package gives its list. */
const PACKAGE_NAMES = new Map(
  `af:afr ar:ara bg:bul bn:ben br:bre ca:cat cs:ces da:dan de:deu el:ell en:eng eo:epo es:spa et:est eu:eus fa:fas
   fi:fin fr:fra ga:gle gl:glg gu:guj ha:hau he:heb hi:hin hr:hrv hu:hun hy:hye id:ind it:ita ja:jpn ko:kor ku:kur
   la:lat lt:lit lv:lav mr:mar ms:msa my:mya nb:nob nl:nld no:nob pa:panGu pl:pol pt:por ro:ron ru:rus sk:slk sl:slv
   so:som st:sot sv:swe sw:swa th:tha tl:tgl tr:tur uk:ukr ur:urd vi:vie yo:yor zh:zho zu:zul`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);

const ONE_TOKEN = /^[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:'[\p{L}\p{N}\p{M}]*)*$/u;
const loaded = new Map<string, ReadonlySet<string>>();

const split = (list: string | undefined): string[] => list?.split(/\s+/) ?? [];

/** The languages that have a list of stop words, as ISO 639-1 codes. */
export const STOP_WORD_LANGUAGES: readonly string[] = [...PACKAGE_NAMES.keys()];

async function packagedList(name: string): Promise<readonly string[]> {
  const lists = (await import('stopword')) as unknown as Record<string, readonly string[]>;
  // The Turkish list has entries that were saved in the wrong code page.
  return name === 'tur' ? lists[name]!.filter((word) => !word.includes('đ')) : lists[name]!;
}

/**
 * The function words of a language (`en`, `pt-BR`), spelt as tokens are; `undefined` for a language without a list.
 * Lists load on first use.
 */
export async function stopWordsOf(language: string): Promise<ReadonlySet<string> | undefined> {
  const code = language.toLowerCase().split(/[-_]/)[0]!;
  const name = PACKAGE_NAMES.get(code);
  if (name === undefined) return undefined;
  if (!loaded.has(code)) {
    const words = [
      ...(code in REPLACED ? split(REPLACED[code]) : await packagedList(name)),
      ...split(ADDED[code]),
      ...split(ELIDED[code]).flatMap((form) => [form, `${form}'`]),
    ];
    const spelt = words.map((word) => normaliseWord(word.trim()));
    loaded.set(code, new Set(spelt.filter((word) => ONE_TOKEN.test(word)).sort()));
  }
  return loaded.get(code);
}
