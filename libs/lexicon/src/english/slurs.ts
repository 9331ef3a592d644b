// A model-labelled list. Published profanity lists rate words such as "welfare", "spit" and "stupid" as surely
// offensive and miss many inflections, so they cannot decide this. A word with an innocent sense is listed only when
// a class would hear the other sense first.

/** Parts that make any word offensive, but for those in `INNOCENT`. */
const ROOTS =
  /fuck|cunt|nigg[aeu]|fagg[oei]|bitch|whor(?:e|ing|ish)|masturb|porn|^(?:bull|horse|chicken|dip|ape|bat|dog|gob)?shit|^wank|^slut|^piss|^boll[oi](?:ck|x)|^bugger|^fellat|^sodom[iy]|^pa?edophil|^gangbang|^goddam|^negro(?:head|id|ph)|feminazi|(?:boo|dumb)shit|(?:short|smart)arse|^arsehol|^cleverdick/;
const SEXUAL =
  /(?<!scl|x|her|cath)eroti|orgas[mt]|clitor|coprophil|cunniling|cybersex|dominatri|gangshag|^incest|lovemak|^prostitut|^testicul|tribad|^vagin|^voyeur|zoophil|^(?:semi)?nud(?:e|i[est])|^topless|nymphoman|^(?:sad|masoch)is[mt]/;
const INNOCENT = /^(?:snigg|renigg|scunthorpe|powfagged|shitake|shittah|shittim|shitzu|slutch|pissasphalt|wankel)/;

/** Banned as they stand and with a plural ending. */
const NOUNS = `
  abbo abo beaner blackamoor boche bohunk boong boonga chink chinkie chinky coolie cooly coon dago darkey darkie darky
  gippo golliwog golliwogg gollywog gook greaseball gringo gyppie gyppo gyppy gypsy gipsy hairyback halfbreed hebe heeb
  honkey honkie honky hymie injun jap jewboy jewess jigaboo kaffir kafir kike kraut kyke lubra mongoloid mulatto
  mulatta lascar hottentot hindoo munt negress negro negroid nig niglet nignog octoroon paki peckerwood picaninny piccaninny pickaninny pikey
  polack quadroon quashie raghead redskin sambo schvartze schwartze sheeney sheenie shiksa shikse shylock spic spick
  spik squaw towelhead wetback whitey wigga wigger wog wop yid
  bufty bulldyke dyke fag homo lesbo lez lezz lezza lezzie lezzy poof pooftah poofter poove shemale trannie tranny
  mong retard retardate spastic spaz spazz
  arse arsehole ass asshat asshole asswipe dumbass smartass wiseass bastard bellend cock cocksucker cockteaser dick
  dickhead dickwad knobhead minge poon poontang prick pussy quim schlong tit tittie titty tosser turd twat
  anus blowjob boner boob clit clitoris cum cumshot dildo handjob hooker jism jizz milf nympho orgasm orgy penis rape
  raper rapist rimjob scrotum skank testicle vagina vulva
  biatch bimbo bukkake cawk crap dingleberry fagot fanny genital jailbait jissom mofo mutha nipple pecker pube punany
  rectum scrote shagger smegma threesome tightass twink twinkie vibrator wang willy
`;

/** Banned only as they stand. */
const FORMS = `
  chinaman chinamen squawman squawmen gyp gypped gypping jewed jewing faggy dykey dykier dykiest poofy poovy retarded
  spazzed spazzing anal anilingus arsed cocksucking cumming cunnilingus dicked dicking fisting horny hornier horniest
  anally gipsying gypper gypsying gypsyish negroism shylocked shylocking skankier skankiest woggish
  incest jailbait jizzed orgasmic raped raping semen shagged shagging shat skanky
  arsey bondage cummer dickty dildoe dogging dyked ejaculate ejaculates ejaculating feck felch felching figging hore
  hornily horniness humping jiz kinky knobbing labia panties panty poofier poofiest rimming semens sexy shag shaggable
  spastically spunk vulvae
`;

function withPlurals(noun: string): string[] {
  if (/(?:s|z|o)$/.test(noun)) return [noun, `${noun}es`, ...(noun.endsWith('o') ? [`${noun}s`] : [])];
  return [noun, `${noun}s`, ...(/[^e]y$/.test(noun) ? [`${noun.slice(0, -1)}ies`] : [])];
}

const wordsIn = (list: string): string[] => list.trim().split(/\s+/);
const LISTED = new Set([...wordsIn(NOUNS).flatMap(withPlurals), ...wordsIn(FORMS)]);

/**
 * Whether an English word, in any case, is a slur, a strong obscenity or sexually explicit: one that Wordmill must
 * not itself put before a class. It does not limit what players may look up or play.
 */
export function isSlur(word: string): boolean {
  const plain = word.toLowerCase().replace(/['’]s$/, '');
  return LISTED.has(plain) || ((ROOTS.test(plain) || SEXUAL.test(plain)) && !INNOCENT.test(plain));
}
