import {
  PUZZLE_KINDS,
  type PuzzleData,
  type PuzzleKind,
  type RequestFor,
  sheetRoute,
  wordRoutes,
} from '@wordmill/contracts';
import { type ReactNode, useRef, useState } from 'react';
import { api } from '../api/client';
import { saveFile } from '../api/download';
import { useAnswer, useQuery } from '../api/use-query';
import { listOf, optionOf } from '../browser/address';
import { changeQuery } from '../browser/router';
import { useDraft } from '../browser/use-draft';
import { fileNameOf, tabHref, type TabProps } from '../study/subject';
import { Button, Choice, Field, Icon, Loaded, Notice, QuerySwitch } from '../ui';
import { LevelChoice, bandsOf } from './level';
import { PaperFrame, PrintedCopy } from './paper';
import './classroom.css';

const PARTS = [
  ['both', 'With answers'],
  ['puzzles', 'Puzzles'],
  ['answers', 'Answers'],
] as const;

const CLUES = [
  ['meanings', 'Meanings'],
  ['sentences', 'Sentences'],
] as const;

const NAMES: Record<PuzzleKind, string> = {
  gaps: 'Missing words',
  shuffles: 'Word Shuffle',
  ladders: 'Word Step',
  cipher: 'Secret sentence',
  matching: 'Matching',
  crossword: 'Crossword',
  wordsearch: 'Word search',
};

const USUAL: readonly PuzzleKind[] = ['gaps', 'shuffles', 'ladders', 'cipher'];
const FOR_A_LIST: readonly PuzzleKind[] = ['gaps', 'crossword'];

function PuzzleChoice({ chosen }: Readonly<{ chosen: readonly PuzzleKind[] }>): ReactNode {
  const toggle = (kind: PuzzleKind): void =>
    changeQuery({ puzzles: PUZZLE_KINDS.filter((each) => chosen.includes(each) !== (each === kind)) });
  return (
    <fieldset className="field">
      <legend>Puzzles to set</legend>
      <div className="row puzzle-choice">
        {PUZZLE_KINDS.map((kind) => (
          <label key={kind}>
            <input
              type="checkbox"
              checked={chosen.includes(kind)}
              disabled={chosen.length === 1 && chosen[0] === kind}
              onChange={() => toggle(kind)}
            />
            {NAMES[kind]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** The word by which `swap` knows an item: a ladder's first, and a sentence's longest. */
function handleOf(kind: PuzzleKind, { answer }: PuzzleData['items'][number]): string {
  const words = answer.match(/[\p{L}\p{M}]+/gu) ?? [answer];
  return kind === 'cipher'
    ? words.reduce((longest, word) => (word.length > longest.length ? word : longest))
    : words[0];
}

function Swaps({
  request,
  isList,
}: Readonly<{ request: RequestFor<typeof wordRoutes.sheetData>; isList: boolean }>): ReactNode {
  const [open, setOpen] = useState(false);
  const sheet = useAnswer(wordRoutes.sheetData, open ? request : undefined);
  const swapped = request.query?.swap ?? [];
  // A list's words stay, so only what goes with them can change.
  const canSwap = ({ kind }: PuzzleData): boolean => !isList || ['gaps', 'ladders', 'cipher'].includes(kind);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Swap an item</summary>
      <Loaded query={sheet}>
        {({ puzzles }) =>
          puzzles.filter(canSwap).map(({ kind, items }) => (
            <div key={kind} className="row swaps" role="group" aria-label={`Swap in ${NAMES[kind]}`}>
              <span className="hint">{isList && kind === 'gaps' ? 'Another sentence for' : NAMES[kind]}</span>
              {items.map((item, i) => (
                <Button
                  key={i}
                  look="quiet"
                  onClick={() => changeQuery({ swap: [...swapped, handleOf(kind, item)] }, { push: true })}
                >
                  <Icon name="swap" />
                  <bdi>{kind === 'cipher' ? 'Another sentence' : kind === 'ladders' ? item.prompt : item.answer}</bdi>
                </Button>
              ))}
            </div>
          ))
        }
      </Loaded>
    </details>
  );
}

/** Puzzles to print, of the chapters' own words, or of the list that the address gives or names. */
export function SheetTab({ subject, query }: TabProps): ReactNode {
  const frame = useRef<HTMLIFrameElement>(null);
  const [shown, setShown] = useState<string>();
  const [title, setTitle] = useDraft('title');
  const [unwanted, setUnwanted] = useDraft('exclude');
  const { seed = '1', listId, list, level } = query;
  const isList = (listId ?? list) !== undefined;
  const [part, clues] = [optionOf(PARTS, query['part']), optionOf(CLUES, query['clues'])];
  const named = PUZZLE_KINDS.filter((kind) => listOf(query['puzzles']).includes(kind));
  const puzzles = named.length > 0 ? named : [...(isList ? FOR_A_LIST : USUAL)];
  const request = {
    params: { name: subject.book!.name },
    query: {
      ...{ seed, part, puzzles, clues, listId, chapters: subject.chapters, title: query['title'], ...bandsOf(level) },
      list: listOf(list),
      swap: listOf(query['swap']),
      exclude: query['exclude']?.split(/[\s,;]+/),
      version: query['versions'] ? ('both' as const) : undefined,
    },
  };
  const sheet = useQuery(JSON.stringify(request), async (signal) =>
    (await api().fetch(sheetRoute, { ...request, signal })).text(),
  );
  // The sheet before stays on the screen while the next is made, and must not be printed for it.
  const isTyped = title === (query['title'] ?? '') && unwanted === (query['exclude'] ?? '');
  const html = isTyped && !sheet.loading && !sheet.error ? sheet.data : undefined;
  const isReady = html !== undefined && html === shown;
  const print = (): void => {
    if (isReady) frame.current!.contentWindow!.print();
  };
  const save = (): void => saveFile(new Blob([html!], { type: 'text/html' }), fileNameOf(subject, 'puzzles.html'));
  return (
    <>
      {isList && (
        <Notice>
          <p>
            This sheet asks for the words of{' '}
            {listId ? <a href={tabHref(subject, 'list', { listId })}>your list</a> : 'a list'}.{' '}
            <a href={tabHref(subject, 'puzzles')}>Let Wordmill choose them</a>
          </p>
        </Notice>
      )}
      <PuzzleChoice chosen={puzzles} />
      <div className="row class-controls">
        {!isList && <LevelChoice subject={subject} level={level} />}
        {(puzzles.includes('crossword') || puzzles.includes('matching')) && (
          <Choice label="Clues" options={CLUES} value={clues} onChange={(next) => changeQuery({ clues: next })} />
        )}
        <Choice label="Pages" options={PARTS} value={part} onChange={(next) => changeQuery({ part: next })} />
        <QuerySwitch name="versions" on="2">
          Versions A and B
        </QuerySwitch>
      </div>
      <div className="row class-controls">
        <Field label="Heading">
          <input
            dir="auto"
            maxLength={200}
            placeholder={listId ? 'The list’s title' : 'The book’s name'}
            value={title}
            onChange={({ target }) => setTitle(target.value)}
          />
        </Field>
        <Field label="Words to leave out">
          <input
            dir="auto"
            maxLength={600}
            autoCapitalize="none"
            value={unwanted}
            onChange={({ target }) => setUnwanted(target.value)}
          />
        </Field>
        <div className="row">
          <Button onClick={() => changeQuery({ seed: (Number(seed) || 0) + 1, swap: undefined }, { push: true })}>
            Another sheet
          </Button>
          <Button disabled={!isReady} onClick={save}>
            Save
          </Button>
          <Button look="primary" disabled={!isReady} onClick={print}>
            <Icon name="print" />
            Print
          </Button>
        </div>
      </div>
      <Swaps request={request} isList={isList} />
      <Loaded query={sheet} waiting="Making the puzzles…">
        {(page) => <PaperFrame html={page} ref={frame} onShown={setShown} onPrint={print} />}
      </Loaded>
      <PrintedCopy html={html} waiting="The sheet is not ready yet. Print it when it is on the screen." />
    </>
  );
}
