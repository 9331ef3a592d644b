import { ENGLISH, gameRoutes, Problem, scrabbleBotRoutes, scrabbleRoutes, unwrap } from '@wordmill/contracts';
import {
  emptyBoard,
  officialTiles,
  type Replay,
  replayGcg,
  STANDARD_RULES,
  TILE_LANGUAGES,
  type TileLanguage,
  withTileIds,
  withWrittenTiles,
} from '@wordmill/scrabble';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client';
import { useQuery } from '../../api/use-query';
import { BookPicker } from '../../books/book-picker';
import { type Address, hrefOf, listOf } from '../../browser/address';
import { changeQuery } from '../../browser/router';
import { ErrorNotice, Field, Loading, Notice, Page } from '../../ui';
import { bearerOf, placeOf } from '../my-games/places';
import { tileSetName } from '../scrabble/scrabble-setup';
import { Unavailable } from '../table/game-room';
import { booksText } from '../table/wording';
import { AnalysisBoard } from './analysis-board';

const TITLE = 'Analysis board';

/** A finished game, judged by its own books and rules. Whoever may see the game may do this. */
export function GameAnalysis({ id }: { readonly id: string }): ReactNode {
  const request = { params: { id }, bearer: bearerOf(placeOf(id), undefined) };
  const { data, error, reload } = useQuery(`record ${id}`, async (signal) => {
    const record = await api().fetch(scrabbleRoutes.record, { ...request, signal });
    const { books } = await api().call(gameRoutes.get, { ...request, signal });
    return { books, replay: unwrap(replayGcg(await record.text())) };
  });
  if (error) return <Unavailable problem={error} retry={reload} />;
  if (!data) return <Loading />;
  const back = (
    <a className="button" href={hrefOf(['games', id, 'review'])}>
      Back to the game
    </a>
  );
  return (
    <Page title={TITLE} lead={<i>{booksText(data.books)}</i>} actions={back}>
      <AnalysisBoard
        replay={data.replay}
        judge={id}
        search={(body, signal) => api().call(scrabbleBotRoutes.analysis, { ...request, body, signal })}
      />
    </Page>
  );
}

function noGame(language: TileLanguage | undefined): Replay {
  const rules = { ...STANDARD_RULES, ...(language && { language, tiles: officialTiles(language) }) };
  return { players: [], turns: [], notices: [], rules, board: emptyBoard(rules.layout) };
}

/** A GCG file or an empty board, judged by any books of the library. */
export function RecordAnalysis({ query }: { readonly query: Address['query'] }): ReactNode {
  const [opened, setOpened] = useState<{ file: File; count: number }>();
  // A record's bonus is for the words of the first book, which the dictionary cannot be.
  const books = listOf(query['books'] ?? ENGLISH).toSorted((a, b) => Number(a === ENGLISH) - Number(b === ENGLISH));
  const language = TILE_LANGUAGES.find((each) => each === query['tiles']);
  const source = `gcg ${opened?.count} ${language}`;
  const { data, error, loading, reload } = useQuery(opened && source, async (signal): Promise<Replay> => {
    const body = await opened!.file.arrayBuffer().catch(() => {
      throw new Problem('bad-record', 'The file has changed or gone. Choose it again.');
    });
    return withTileIds(await api().call(scrabbleRoutes.replay, { body, query: { tiles: language }, signal }));
  });
  const replay = (!error && data) || noGame(language);
  const { layout, rackSize, bonus, premiums } = replay.rules;
  const tiles = replay.rules.language ?? withWrittenTiles(replay.rules).tiles;
  const bookBonus = books[0] === ENGLISH ? undefined : replay.rules.bookBonus;
  const options = { tiles, layout: [...layout], rackSize, bonus, bookBonus, premiums, words: 'fair' as const };

  return (
    <Page title={TITLE}>
      <div className="analysis-source">
        <Field label="Open a GCG file">
          <input
            type="file"
            onChange={({ target: { files } }) =>
              files?.[0] && setOpened({ file: files[0], count: (opened?.count ?? 0) + 1 })
            }
          />
        </Field>
        <Field label="Tiles">
          <select value={language ?? ''} onChange={({ target }) => changeQuery({ tiles: target.value })}>
            <option value="">{opened ? 'As the file says' : 'English'}</option>
            {TILE_LANGUAGES.map((each) => (
              <option key={each} value={each}>
                {tileSetName(each)}
              </option>
            ))}
          </select>
        </Field>
        <details>
          <summary>Words from {booksText(books)}</summary>
          <BookPicker value={books} onChange={(chosen) => changeQuery({ books: chosen })} />
        </details>
      </div>
      <ErrorNotice error={error} retry={reload} />
      {!loading && replay.notices.map((notice) => <Notice key={notice}>{notice}</Notice>)}
      {!loading && books[0] === ENGLISH && (replay.rules.language ?? replay.rules.bookBonus) && (
        <Notice>
          The best plays come from the English dictionary alone. Under “Words from”, choose{' '}
          {replay.rules.language ? `a ${tileSetName(replay.rules.language)} book` : 'the book that gave the bonus'}.
        </Notice>
      )}
      {loading ? (
        <Loading>Going through the game…</Loading>
      ) : (
        <AnalysisBoard
          key={source}
          replay={replay}
          judge={`${source} ${books.join()}`}
          search={(body, signal) => api().call(scrabbleBotRoutes.moves, { body: { ...body, books, options }, signal })}
        />
      )}
    </Page>
  );
}
