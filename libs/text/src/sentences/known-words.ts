import { tableOf, type WordTable } from '../vocabulary/word-table';

/** An abbreviation that something always follows: `Mr.`, `vs.` */
export const PREFIX = 1;
/** An abbreviation that may also close a sentence: `Inc.`, `Jr.` */
export const ABBREVIATION = 2;
/** An abbreviation that closes a sentence whenever a capital follows: `etc.` */
export const TRAILER = 4;
/** An abbreviation before a number, and perhaps a word elsewhere: `No. 5`, `Mar. 3` */
export const BEFORE_NUMBER = 8;
/** A word that is no name, so its capital means that a sentence starts. */
export const STARTER = 16;
/** A starter that seldom goes on from an earlier clause, as `and` or `in` may. */
export const SUBJECT = 32;
export const SPEECH_VERB = 64;
/** A German word after which a number with a full stop is an ordinal. */
export const BEFORE_ORDINAL = 128;
/** A German word before which a number with a full stop is an ordinal. */
export const AFTER_ORDINAL = 256;
/** A cry that may stand inside a sentence: `but, alas! it was shut`. */
export const CRY = 512;

export const LONGEST_WORD = 14;

// In the WebAssembly module, `assembly/tables.ts` stands in for the rest of this file.

/** English, French, German, Spanish, Italian, Portuguese, Dutch and Russian share the lists: a text may mix them. */
const LISTS: readonly (readonly [number, string])[] = [
  [
    PREFIX,
    `mr mrs Ms Mx messrs mme mlle mmes mlles MM mgr Dr Drs PS PPS prof Rev Revd Hon Gen Col Maj capt Cpt Lt lieut sgt cpl pvt Adm
    cmdr Gov Sen Rep Pres supt insp Det Fr mt vs viz cf Hr Hrn Frl bzw vgl ggf sog inkl sra srta dra Dña sig dott avv
    dhr mevr ул им св проф акад тов гр ср напр`,
  ],
  [
    ABBREVIATION,
    `st ste co corp inc ltd llc plc bros jr sr esq dept univ assn ave blvd rd ft dr mts govt approx est misc al ed eds
    trans ibid op cit ca lb lbs oz hr hrs min mins sec secs yr yrs mo mos wk wks pt qt gal sq tsp tbsp doz cwt ph asst
    assoc attn encl incl esp resp mfg intl natl jan feb apr jul aug sep sept oct nov dec tue tues thu thur thurs fri
    Calif Fla Conn Tex Va Ga Pa Ky Md Mich Minn Tenn env av bd cie evtl str mio mrd jh ud uds pág
    гг вв руб коп тыс млн млрд др пр стр см рис обл кн изд`,
  ],
  [TRAILER, 'etc usw ecc enz'],
  [
    BEFORE_NUMBER,
    `no nos nr num nº pp pg vol vols fig figs ch chap art para sect eq ex ref tel ext apt rm ver mar jun mon wed sat
    sun abs kap abb tab núm cap pag`,
  ],
  [
    STARTER | SUBJECT,
    `i he she it we you they there this these those the my his her its our your their what why how who please thanks
    thank je il elle nous vous ils elles ich er sie es wir я он она мы вы они это`,
  ],
  [
    STARTER,
    `a an that and but or so yet if when where which while as at in on for from to with by of after before then now
    here however also although though because since once still thus therefore meanwhile anyway maybe perhaps some many
    most all both each every any no not nothing nobody everyone everything one such another is are was were did does do
    has have had can could would should let yes oh well just even only later today yesterday tomorrow next last
    le les ce cette mais et puis alors der die das ein eine aber und dann los las pero una но а и в на`,
  ],
  [
    SPEECH_VERB,
    `said says asked asks cried replied answered exclaimed shouted whispered muttered murmured called demanded inquired
    enquired added continued repeated yelled screamed roared snapped gasped wondered`,
  ],
  [CRY, 'alas oh ah ha lo hark behold hush hélas ach ах ох увы'],
  [BEFORE_ORDINAL, 'am im vom zum zur beim der dem den des das ihrem seinem ihren seinen'],
  [AFTER_ORDINAL, 'Januar Februar März Mai Juni Juli Oktober Dezember Jahrhundert Jahrhunderts Auflage'],
];

/** Each spelling, with its roles. */
export function knownWords(): Map<string, number> {
  const roles = new Map<string, number>();
  for (const [role, list] of LISTS) {
    for (const word of list.split(/\s+/)) {
      const capitalised = word.charAt(0).toUpperCase() + word.slice(1);
      // Two capitals are more often a state or an acronym than an abbreviation that is being shouted.
      const shouted = word.length > 2 || word === 'mr' || role & STARTER ? word.toUpperCase() : word;
      for (const form of [word, capitalised, shouted]) roles.set(form, (roles.get(form) ?? 0) | role);
    }
  }
  return roles;
}

let index: WordTable | undefined;

/** The lists that hold the word in `bytes[start, end)`, as bits. A word listed with a capital needs that capital. */
export function rolesOf(bytes: Uint8Array, start: number, end: number): number {
  return end - start > LONGEST_WORD ? 0 : (index ??= tableOf(knownWords())).countOf(bytes, start, end);
}
