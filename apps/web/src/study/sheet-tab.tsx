import { researchRoutes } from '@wordmill/contracts';
import { type ReactNode, type RefObject, useEffect, useRef } from 'react';
import { api } from '../api/client';
import { download } from '../api/download';
import { useAction } from '../api/use-action';
import { useQuery } from '../api/use-query';
import { optionOf } from '../browser/address';
import { changeQuery } from '../browser/router';
import { useDraft } from '../browser/use-draft';
import { Button, Choice, ErrorNotice, Field, Icon, Loaded } from '../ui';

import { fileNameOf, type TabProps } from './subject';

const route = researchRoutes.sheet;
const PARTS = [
  ['both', 'With answers'],
  ['puzzles', 'Puzzles'],
  ['answers', 'Answers'],
] as const;

/** Left to the browser, Ctrl-P prints the whole app, with the answers on the same page as the puzzles. */
function printOnShortcut(event: KeyboardEvent, frame: HTMLIFrameElement | null): void {
  if (!frame || event.key !== 'p' || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  frame.contentWindow?.print();
}

/**
 * The sheet is fetched, since a frame cannot send the API key. A frame filled that way inherits this page's content
 * security policy, which forbids a `<style>` element but not a style sheet made by script.
 */
function SheetFrame({
  html,
  ref,
}: {
  readonly html: string;
  readonly ref: RefObject<HTMLIFrameElement | null>;
}): ReactNode {
  const [element = '', rules = ''] = /<style>(.*?)<\/style>/s.exec(html) ?? [];
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => printOnShortcut(event, ref.current);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [ref]);
  function dress(frame: HTMLIFrameElement): void {
    const view = frame.contentDocument!.defaultView!;
    const styles = new view.CSSStyleSheet();
    styles.replaceSync(rules);
    view.document.adoptedStyleSheets = [styles];
    view.addEventListener('keydown', (event) => printOnShortcut(event, frame));
    const { documentElement } = view.document;
    new view.ResizeObserver(() => {
      frame.style.height = `${documentElement.offsetHeight + 2}px`;
    }).observe(documentElement);
  }
  // A new frame for each sheet: one that is loaded again adds a step to the browser's history.
  return (
    <iframe
      key={html}
      ref={ref}
      className="sheet"
      title="The puzzle sheet"
      srcDoc={html.replace(element, '')}
      onLoad={({ currentTarget }) => dress(currentTarget)}
    />
  );
}

export function SheetTab({ subject, query }: TabProps): ReactNode {
  const { name } = subject.book!;
  const frame = useRef<HTMLIFrameElement>(null);
  const [title, setTitle] = useDraft('title');
  const { seed = '1' } = query;
  const part = optionOf(PARTS, query['part']);
  const [unwanted, setUnwanted] = useDraft('exclude');
  const exclude = query['exclude']?.split(/[\s,;]+/);
  const request = { params: { name }, query: { seed, part, title: query['title'], exclude } };
  const sheet = useQuery(JSON.stringify(request), async (signal) =>
    (await api().fetch(route, { ...request, signal })).text(),
  );
  const save = useAction(() => download(route, request, fileNameOf(subject, 'puzzles.html')));
  const ready = sheet.data !== undefined;
  return (
    <>
      <div className="row sheet-controls">
        <Field label="Heading">
          <input
            dir="auto"
            maxLength={200}
            placeholder="The book’s name"
            value={title}
            onChange={({ target }) => setTitle(target.value)}
          />
        </Field>
        <Field label="Words not to ask for">
          <input
            dir="auto"
            maxLength={600}
            autoCapitalize="none"
            value={unwanted}
            onChange={({ target }) => setUnwanted(target.value)}
          />
        </Field>
        <Choice label="Pages" options={PARTS} value={part} onChange={(next) => changeQuery({ part: next })} />
        <div className="row">
          <Button onClick={() => changeQuery({ seed: (Number(seed) || 0) + 1 }, { push: true })}>Another sheet</Button>
          <Button disabled={!ready} busy={save.busy} onClick={() => save.run()}>
            Save
          </Button>
          <Button look="primary" disabled={!ready} onClick={() => frame.current?.contentWindow?.print()}>
            <Icon name="print" />
            Print
          </Button>
        </div>
      </div>
      <ErrorNotice error={save.error} />
      <Loaded query={sheet} waiting="Making the puzzles…">
        {(html) => <SheetFrame html={html} ref={frame} />}
      </Loaded>
    </>
  );
}
