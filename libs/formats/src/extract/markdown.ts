import MarkdownIt from 'markdown-it';
import { FRONT_MATTER } from '../sniff/markup';

/** Markdown as the HTML that a reader would be shown, without its front matter. */
export function markdownAsHtml(markdown: string): string {
  // In a book an indent is verse or a quotation, not code, and the markup inside it is still markup.
  const parser = new MarkdownIt({ html: true }).disable('code');
  return parser.render(markdown.replace(/^\ufeff/, '').replace(FRONT_MATTER, ''));
}
