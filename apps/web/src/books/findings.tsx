import { type Finding, findingsOf } from '@wordmill/contracts';
import type { ReactNode } from 'react';

const AGAIN = 'add the book again with “Reading options”';

/** Where the server's own sentence names an option of the API, this app names its control. */
function sentenceOf({ code, detail, encoding }: Finding): string {
  switch (code) {
    case 'boilerplate-skipped':
      return `Project Gutenberg’s header and licence were left out. To count them, ${AGAIN}.`;
    case 'illustrations-skipped':
      return `The [Illustration] tags were left out. To count them, ${AGAIN}.`;
    case 'encoding-guessed':
      return `The file was read as ${String(encoding)}, which is a guess. If that is wrong, ${AGAIN}.`;
    case 'no-stop-words':
      return 'There is no built-in list of stop words for this language. List some under “Your own”.';
    default:
      return detail;
  }
}

/** What the server guessed, left out or did not understand. */
export function Findings({ of }: { readonly of: Parameters<typeof findingsOf>[0] | undefined }): ReactNode {
  return (
    of &&
    findingsOf(of).map((finding) => (
      <p key={finding.detail} className="hint">
        {sentenceOf(finding)}
      </p>
    ))
  );
}
