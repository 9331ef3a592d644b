type Facts =
  | { code: 'encoding-marked' | 'encoding-declared' | 'encoding-guessed' | 'invalid-bytes'; encoding: string }
  | { code: 'language-guessed'; language: string }
  | { code: 'boilerplate-skipped' | 'illustrations-skipped' | 'colour-codes-skipped' | 'running-heads-skipped' }
  | { code: 'empty-file' | 'script-skipped' }
  | { code: 'pages-without-text'; count: number; pages: number }
  | { code: 'files-joined' | 'more-findings'; count: number }
  | { code: 'file-skipped'; cause: string };

/**
 * Something that was guessed or left out while a file was read. Programs go by `code` and its fields; `detail` says the
 * same as a sentence. In an archive, `files` names the first few files that it is about.
 */
export type Finding = Readonly<Facts & { detail: string; files?: readonly string[] }>;

const SET_ENCODING = 'Set encoding if that is wrong.';

function detailOf(facts: Facts): string {
  switch (facts.code) {
    case 'encoding-marked':
      return `Read as ${facts.encoding}, as its byte-order mark says.`;
    case 'encoding-declared':
      return `Read as ${facts.encoding}, which the file declares.`;
    case 'encoding-guessed':
      return /^(?:utf|iso-2022)/.test(facts.encoding)
        ? `Read as ${facts.encoding}, which was guessed. ${SET_ENCODING}`
        : `The file is not UTF-8; its encoding was guessed to be ${facts.encoding}. ${SET_ENCODING}`;
    case 'invalid-bytes':
      return `Some bytes are not valid ${facts.encoding} and were read as \ufffd.`;
    case 'language-guessed': {
      const name = new Intl.DisplayNames('en', { type: 'language' }).of(facts.language) ?? facts.language;
      return `The language was guessed to be ${name}, so an elided l' or d' is a token of its own.`;
    }
    case 'boilerplate-skipped':
      return "Project Gutenberg's header and licence were left out. Set boilerplate to keep to count them.";
    case 'illustrations-skipped':
      return 'The [Illustration] tags were left out. Set boilerplate to keep to count them.';
    case 'colour-codes-skipped':
      return 'Terminal colour codes were left out.';
    case 'running-heads-skipped':
      return "The PDF's page numbers and running heads were left out.";
    case 'empty-file':
      return 'The file holds no text.';
    case 'script-skipped':
      return 'Left out, as script or style.';
    case 'pages-without-text':
      return `No text was found on ${facts.count} of the PDF's ${facts.pages} pages; scanned pages need OCR.`;
    case 'files-joined':
      return `${facts.count} files of the archive were read as one book, in the order of their names.`;
    case 'more-findings':
      return `${facts.count} more notices are not shown.`;
    case 'file-skipped':
      return `Left out. ${facts.cause}`;
  }
}

/** A finding with its sentence. */
export function finding(facts: Facts): Finding {
  return { ...facts, detail: detailOf(facts) };
}
