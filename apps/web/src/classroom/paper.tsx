import { type ReactNode, type RefObject, useEffect, useLayoutEffect, useRef } from 'react';
import { createPortal } from 'react-dom';

/**
 * A page from the server, apart from its styles. It is fetched, since a frame cannot send the API key, and so comes
 * under this page's content security policy, which forbids a `<style>` element but not a style sheet made by script.
 */
function undressed(html: string): { bare: string; rules: string } {
  const [element = '', rules = ''] = /<style>(.*?)<\/style>/s.exec(html) ?? [];
  return { bare: html.replace(element, ''), rules };
}

/** What the browser prints in place of the app, however it is asked to. Without `html`, it prints `waiting`. */
export function PrintedCopy({ html, waiting }: Readonly<{ html: string | undefined; waiting: string }>): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (html === undefined) return;
    const { bare, rules } = undressed(html);
    const root = host.current!.shadowRoot ?? host.current!.attachShadow({ mode: 'open' });
    const styles = new CSSStyleSheet();
    styles.replaceSync(rules);
    root.adoptedStyleSheets = [styles];
    root.replaceChildren(new DOMParser().parseFromString(bare, 'text/html').querySelector('main')!);
  }, [html]);
  return createPortal(
    <div className="printed-copy">{html === undefined ? <p>{waiting}</p> : <div ref={host} />}</div>,
    document.body,
  );
}

interface FrameProps {
  readonly html: string;
  readonly ref: RefObject<HTMLIFrameElement | null>;
  /** Called with the `html` once it is on the screen. */
  readonly onShown: (html: string) => void;
  /** Takes the place of Ctrl-P, which inside a frame would print whatever it last showed. */
  readonly onPrint: () => void;
}

/** A page as it will be printed. */
export function PaperFrame({ html, ref, onShown, onPrint }: FrameProps): ReactNode {
  const { bare, rules } = undressed(html);
  useEffect(() => {
    const views = [window, ref.current!.contentWindow!];
    const listener = (event: KeyboardEvent): void => {
      if (event.key !== 'p' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      onPrint();
    };
    for (const view of views) view.addEventListener('keydown', listener);
    return () => views.forEach((view) => view.removeEventListener('keydown', listener));
  });
  function dress(frame: HTMLIFrameElement): void {
    const view = frame.contentDocument!.defaultView!;
    const styles = new view.CSSStyleSheet();
    styles.replaceSync(rules);
    view.document.adoptedStyleSheets = [styles];
    const { documentElement } = view.document;
    new view.ResizeObserver(() => {
      frame.style.height = `${documentElement.offsetHeight + 2}px`;
    }).observe(documentElement);
    onShown(html);
  }
  // A new frame for each page: one that is loaded again adds a step to the browser's history.
  return (
    <iframe
      key={html}
      ref={ref}
      className="sheet"
      title="The puzzle sheet"
      srcDoc={bare}
      onLoad={({ currentTarget }) => dress(currentTarget)}
    />
  );
}
