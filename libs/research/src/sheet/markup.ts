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
