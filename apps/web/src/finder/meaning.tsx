import { wordRoutes } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { useAnswer } from '../api/use-query';
import { Button } from '../ui';
import './finder.css';

const FEW = 3;

interface SensesProps {
  readonly meaning: Readonly<{
    lemma: string;
    senses: readonly Readonly<{ partOfSpeech: string; definition: string }>[];
  }>;
  /** Only the commonest sense, until more are asked for. */
  readonly brief?: boolean;
}

/** A word's senses, the commonest first. */
export function Senses({ meaning: { lemma, senses }, brief = false }: SensesProps): ReactNode {
  const [opened, setOpened] = useState<string>();
  const shown = opened === lemma ? senses : senses.slice(0, brief ? 1 : FEW);
  if (senses.length === 0) return null;
  return (
    <div className="meaning" lang="en">
      <ol className="bare scroller" aria-label={`Meanings of ${lemma}`} tabIndex={shown.length > FEW ? 0 : undefined}>
        {shown.map(({ partOfSpeech, definition }, at) => (
          <li key={at}>
            {at === 0 && <strong>{lemma} </strong>}
            <em>{partOfSpeech}</em> {definition}
          </li>
        ))}
      </ol>
      {shown.length < senses.length && (
        <Button look="quiet" onClick={() => setOpened(lemma)}>
          All {senses.length} meanings
        </Button>
      )}
    </div>
  );
}

/** What a word means, from the server. Unless it is `brief`, it says why there is no meaning. */
export function Meaning({
  word,
  language,
  brief,
}: Readonly<{ word: string; language?: string; brief?: boolean }>): ReactNode {
  const { data, loading } = useAnswer(wordRoutes.meaning, { params: { word }, query: { language } });
  if (!data || loading) return null;
  if (data.senses.length > 0 || brief) return <Senses meaning={data} brief={brief} />;
  return <p className="hint">{data.notices[0] ?? 'The dictionary has no meaning for it.'}</p>;
}
