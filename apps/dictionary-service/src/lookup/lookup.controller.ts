import { Controller, Inject } from '@nestjs/common';
import { dictionaryCalls, quotationSchema, type ReplyOf, type RequestOf } from '@wordmill/contracts';
import { Answers, type CallContext } from '@wordmill/platform';
import { normaliseWord } from '@wordmill/text';
import { BookAccess } from './book-access';
import { Challenges } from './challenges';
import { Lookups } from './lookups';
import { WordFinder } from './word-finder';

type Calls = typeof dictionaryCalls;
type Request<Name extends keyof Calls> = RequestOf<Calls[Name]>;
type Reply<Name extends keyof Calls> = Promise<ReplyOf<Calls[Name]>>;

@Controller()
export class LookupController {
  constructor(
    @Inject(BookAccess) private readonly books: BookAccess,
    @Inject(Lookups) private readonly lookups: Lookups,
    @Inject(Challenges) private readonly challenges: Challenges,
    @Inject(WordFinder) private readonly finder: WordFinder,
  ) {}

  @Answers(dictionaryCalls.lookUp)
  lookUp({ books, word }: Request<'lookUp'>): Reply<'lookUp'> {
    return this.books.byName(books, (versions) => this.lookups.one(versions, word));
  }

  @Answers(dictionaryCalls.lookUpBatch)
  lookUpBatch({ books, words }: Request<'lookUpBatch'>): Reply<'lookUpBatch'> {
    return this.books.byName(books, (versions) => this.lookups.many(versions, words));
  }

  @Answers(dictionaryCalls.challenge)
  challenge({ books, word }: Request<'challenge'>, { deadline }: CallContext): Reply<'challenge'> {
    return this.books.byName(books, async (versions) => {
      const [found = null] = (await this.challenges.challenge(versions, [word], deadline)).quotes;
      const book = books[versions.findIndex(({ id }) => id === found?.version)]!;
      return {
        word: normaliseWord(word),
        valid: found !== null,
        evidence: found && { book, ...quotationSchema.parse(found) },
      };
    });
  }

  @Answers(dictionaryCalls.findWords)
  findWords(query: Request<'findWords'>, { deadline }: CallContext): Reply<'findWords'> {
    return this.books.byName(query.books, (versions) => this.finder.find(versions, query, deadline));
  }

  @Answers(dictionaryCalls.checkWords)
  checkWords({ versions: ids, words }: Request<'checkWords'>): Reply<'checkWords'> {
    return this.books.byVersion(ids, (versions) => this.lookups.many(versions, words));
  }

  @Answers(dictionaryCalls.challengeWords)
  challengeWords(
    { versions: ids, words }: Request<'challengeWords'>,
    { deadline }: CallContext,
  ): Reply<'challengeWords'> {
    return this.books.byVersion(ids, (versions) => this.challenges.challenge(versions, words, deadline));
  }

  @Answers(dictionaryCalls.quoteWords)
  quoteWords({ versions: ids, words }: Request<'quoteWords'>, { deadline }: CallContext): Reply<'quoteWords'> {
    return this.books.byVersion(ids, (versions) => this.challenges.quote(versions, words, deadline));
  }
}
