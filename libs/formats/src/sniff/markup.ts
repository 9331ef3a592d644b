import { headerLength } from '../gutenberg';

/** What the beginning of a text is marked up in. */
export type Markup = 'html' | 'xml' | 'svg' | 'flat-office' | 'markdown' | 'subtitles' | 'colour-codes';

const PROLOGUE = /^(?:\s*(?:<\?[^>]*>|<!--[^]*?-->))*\s*/;
const PAGE = /^<(?:!doctype\s+html|html|head|body)[\s>]/i;
const TAGS =
  'p|div|span|h[1-6]|a|b|i|em|strong|[uo]l|li|table|section|article|main|header|nav|title|script|style|pre|center|font|blockquote';
const FIRST_TAG = new RegExp(`^<(?:${TAGS}|meta|link|br|img)(?:\\s+[\\w:-]+\\s*=|\\s*/?>)`, 'i');
const ROOT_WITH_NAMESPACE = /^(?:<!DOCTYPE\s[^>]{0,500}>\s*)?<[\w:.-]+\s(?:[^<>]{0,1000}\s)?xmlns[:=]/;
const XML_ROOT = /^<(?:!DOCTYPE\s+[\w:.-]+\s*(?:\[|SYSTEM|PUBLIC)|(?:TEI(?:\.2)?|teiCorpus|FictionBook)[\s>])/;
const SUBTITLES = /^\s*(?:WEBVTT(?:[ \t].*)?\n|(?:\d+[ \t]*\n+)?\d+:\d+:\d+(?:[,.:]\d+)? *-+> *\d+:\d+:\d)/;
const CLOSING_TAG = new RegExp(`</(?:${TAGS})>|<(?:p|br ?/?)>`, 'gi');

const HEADING = /^#{1,6}[ \t]+\S/gm;
const OPENING_HEADING = /^(?:--- *\n\w[^]{0,4000}?\n--- *\n)?\s*#{1,6}[ \t]+\S/;
/** The settings, in YAML or TOML, that a Markdown file may begin with. */
export const FRONT_MATTER = /^(?:--- *\n[\w-]+:[^]{0,4000}?\n---|\+{3} *\n[\w-]+ *=[^]{0,4000}?\n\+{3}) *(?=\n)/;
const LINK =
  /\[[^[\]\n]{0,200}\]\((?:https?:|mailto:|[#/.]|[\w/%-]{1,200}\.[a-z]{2,4}[)# ])|^\[[^[\]\n]{1,80}\]: +https?:|^\[\^[^[\]\n]{1,80}\]: /gm;
const FENCE = /^```[\w+-]*$/gm;
const TABLE_RULE = /^\|? ?:?-{3,}:? ?\| ?:?-{3,}/gm;
const BOLD = /(?<![*\w])\*\*[^\s*][^*\n]{0,200}\*\*(?![*\w])/;
const LIST_OR_UNDERLINE = /^(?:[*+-] \S|={3,}$)/m;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

function isWordList(text: string): boolean {
  const entries = text.split('\n').filter((line) => /^\s*[^\s#]/.test(line));
  const words = entries.filter((line) => /^\s*[^\s<>[\]()*`|。，]{1,50}\s*$/.test(line));
  return words.length >= 3 && words.length >= 0.9 * entries.length;
}

/**
 * Plain text is full of underscores, asterisks, dashes and indents, so they count for little. Markdown is told by what
 * only it has, and the longer the text the more of that is needed.
 */
function isMarkdown(text: string): boolean {
  const hints = (): number => Number(BOLD.test(text)) + Number(LIST_OR_UNDERLINE.test(text));
  const signs = count(text, HEADING) + count(text, FENCE) + 2 * (count(text, LINK) + count(text, TABLE_RULE));
  const opens = OPENING_HEADING.test(text) || FRONT_MATTER.test(text);
  if (!opens && (signs === 0 || signs + hints() < 2 + Math.floor(text.length / 8192))) return false;
  return !isWordList(text) && headerLength(Buffer.from(text)) === 0;
}

/** The markup of a text that begins with `head`; nothing for plain text, which is the answer in any doubt. */
export function markupOf(head: string): Markup | undefined {
  const text = head.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const content = text.replace(PROLOGUE, '');
  if (PAGE.test(content)) return 'html';
  if (/^<(?:!doctype\s+)?svg[\s>]/i.test(content)) return 'svg';
  if (/^<(?:office:document|w:wordDocument|pkg:package)[\s>]/.test(content)) return 'flat-office';
  if (/^\s*<\?xml\s/.test(text) || XML_ROOT.test(content)) return 'xml';
  if (SUBTITLES.test(text)) return 'subtitles';
  if (text.includes('\x1b[')) return 'colour-codes';

  const closingTags = count(text, CLOSING_TAG);
  const opensWithTag = FIRST_TAG.test(content) && closingTags > 0;
  if (opensWithTag && count(text, HEADING) === 0) return 'html';
  if (isMarkdown(text)) return 'markdown';
  // XML needs no declaration.
  if (ROOT_WITH_NAMESPACE.test(content)) return 'xml';
  // A fragment may begin with bare words. Prose that mentions a tag or two is not one.
  return opensWithTag || closingTags >= 3 + text.length / 400 ? 'html' : undefined;
}
