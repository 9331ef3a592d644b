/** HTML that is safe to put in a page as it is. */
export class Markup {
  constructor(readonly html: string) {}
}

type Content = Markup | string | number | false | undefined | readonly Content[];

function htmlOf(content: Content): string {
  if (content instanceof Markup) return content.html;
  if (content === false || content === undefined) return '';
  if (typeof content === 'object') return content.map(htmlOf).join('');
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template in which everything but other markup is text. */
export function markup(parts: TemplateStringsArray, ...contents: readonly Content[]): Markup {
  return new Markup(parts.map((part, i) => part + htmlOf(contents[i])).join(''));
}

/** Black on white, for a photocopier. The usual sheet fits one side of A4 or of US Letter. */
const STYLE = `
@page { margin: 12mm 13mm; }
* { box-sizing: border-box; margin: 0; padding: 0; }
html { background: #e9e5dc; }
main { color: #111; font: 10.5pt/1.35 Charter, 'Iowan Old Style', Georgia, 'DejaVu Serif', serif; }
article { max-width: 210mm; margin: 8mm auto; padding: 12mm 14mm; background: #fff; box-shadow: 0 1px 6px #0003; }
article + article { break-before: page; }
header { display: flex; flex-wrap: wrap; gap: 2mm 8mm; align-items: end; justify-content: space-between;
  padding-bottom: 2mm; border-bottom: 1.5pt solid; }
h1 { font-size: 18pt; line-height: 1.1; overflow-wrap: anywhere; }
h1 small, h2, footer, .bank, .letters, .alphabet { font-family: system-ui, 'Helvetica Neue', Arial, sans-serif; }
h1 small { display: block; margin-bottom: 1mm; font-size: 8pt; letter-spacing: .14em; text-transform: uppercase; }
.exercises { display: flex; flex-wrap: wrap; gap: 0 8mm; }
section { flex: 1 1 100%; min-width: 0; margin-top: 4mm; }
section.half { flex: 1 1 80mm; break-inside: avoid; }
h2 { font-size: 10.5pt; break-after: avoid; }
h2 + p { margin-bottom: 1.5mm; font-size: 9.5pt; font-style: italic; }
ol { padding-inline-start: 7mm; }
li { margin-top: 1.3mm; break-inside: avoid; overflow-wrap: anywhere; }
.bank { display: flex; flex-wrap: wrap; justify-content: space-evenly; gap: 1mm 5mm; margin-bottom: 1.5mm;
  padding: 1.5mm 3mm; border: .75pt solid; border-radius: 2mm; font-size: 10pt; }
.line { display: inline-block; width: 28mm; height: 1em; border-bottom: .75pt solid; }
header .line { width: 46mm; }
.shuffle { display: inline-flex; align-items: baseline; gap: 3mm; width: 100%; margin-top: 1.3mm; }
.shuffle .letters { flex: 0 0 33mm; letter-spacing: .18em; }
.shuffle .line { flex: 1; }
.letters { font-weight: 600; }
.ladders { display: flex; flex-wrap: wrap; align-items: start; gap: 3mm 5mm; margin-top: 2mm; }
table { border-collapse: collapse; }
td { text-align: center; }
.ladders td { width: 6.4mm; height: 7.2mm; border: .75pt solid; }
.ladders .given td { background: #eee; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
.secret { break-inside: avoid; }
.alphabet { width: 100%; table-layout: fixed; margin-bottom: 2mm; font-size: 8.5pt; }
.alphabet td { height: 5.2mm; border: .5pt solid #666; }
.code { display: flex; flex-wrap: wrap; gap: 1mm 4mm; }
.code > span { display: flex; flex-wrap: wrap; gap: .6mm; margin-top: 6mm; }
.code b { width: 3.9mm; border-top: .75pt solid; font-weight: inherit; text-align: center; }
.code i { padding-top: .75pt; font-style: normal; }
.matching { display: grid; grid-template-columns: auto 1fr; gap: 0 8mm; }
.matching .line { width: 9mm; }
.matching ol + ol { list-style: upper-alpha; }
section.grid { break-inside: avoid; }
.squares { margin: 2mm auto; table-layout: fixed; font-size: 10pt; }
.squares td { position: relative; width: 7.4mm; height: 7.4mm; }
.squares.tall td { width: 6.4mm; height: 6.4mm; }
.squares .white { border: .75pt solid; }
.squares sup { position: absolute; top: .2mm; inset-inline-start: .4mm; font-size: 5.5pt; font-weight: 400; line-height: 1; }
.squares.search { border: .75pt solid; }
.squares .found { background: #ddd; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
.squares .filler { color: #767676; font-weight: 400; }
.clues { columns: 2; column-gap: 8mm; font-size: 9.5pt; }
.clues ol { margin-bottom: 2mm; }
h3 { font-size: 9.5pt; break-after: avoid; }
.entries { margin-top: 3mm; }
.entries li { margin-top: 2.5mm; }
.entries small { color: #555; }
.entries q { display: block; font-style: italic; quotes: none; }
.note { margin-top: 1.5mm; font-size: 9.5pt; font-style: italic; }
footer { margin-top: 4mm; color: #555; font-size: 7pt; overflow-wrap: anywhere; }
@media screen and (max-width: 600px) { article { margin: 0 0 4mm; padding: 6mm 4mm; } .clues { columns: 1; } }
@media print { html { background: none; } article { max-width: none; margin: 0; padding: 0 1mm; box-shadow: none; } }
`;

/** Blank space to write on. */
export const LINE = markup`<span class="line" role="img" aria-label="blank"></span>`;

/** Pages as one HTML document that needs nothing else. Each `<article>` starts on a new sheet of paper. */
export function printedDocument(title: string, pages: readonly Markup[]): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body><main>
${pages}</main></body>
</html>
`.html;
}
